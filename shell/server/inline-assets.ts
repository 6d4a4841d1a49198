import fontUrl from '../shared/font/inter.woff2';
import { contactFormCss } from '#widgets/entries/server/contact-form';
import fontCss from '../shared/font/font.css?inline';
import siteCss from '../site/styles/site.css?inline';

/** Inlined, so the first paint needs nothing but the document. */
export const PAGE_CSS = [fontCss, siteCss].map((css) => css.trim()).join('');
export const FONT_PRELOAD = {
  rel: 'preload',
  href: fontUrl,
  as: 'font',
  type: 'font/woff2',
  crossOrigin: '',
} as const;

export const FORM_CSS = contactFormCss.trim();

/** The browser fetches a page while the pointer rests on its link. */
export const SPECULATION_RULES = JSON.stringify({
  prefetch: [
    {
      where: {
        and: [{ href_matches: '/*' }, { not: { href_matches: ['/api/*', '/panel*', '/pliki/*'] } }],
      },
      eagerness: 'moderate',
    },
  ],
});

/** A transition that the next click cuts short rejects a promise, which is no error of the page. */
export const TRANSITION_SCRIPT =
  'for(const type of["pageswap","pagereveal"])' +
  'addEventListener(type,event=>event.viewTransition?.ready.catch(()=>{}))';

export const SCRIPTS_TEMPLATE_ID = 'scripts';

/** A tab in the background paints nothing, and should still come to life. */
const NO_PAINT_MS = 1000;

/**
 * Starts the page's scripts after its first paint. The page is whole without them, and on a slow
 * connection they would take the bandwidth that the document and the font need.
 */
export const SCRIPT_LOADER =
  `{const start=()=>document.head.append(document.getElementById("${SCRIPTS_TEMPLATE_ID}").content);` +
  `setTimeout(start,${NO_PAINT_MS});` +
  `new PerformanceObserver(paints=>paints.getEntriesByName("first-contentful-paint")[0]&&start())` +
  `.observe({type:"paint",buffered:true})}`;
