import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { brandCss } from '#contract/brand';
import type { PageRequest } from '#contract/site';
import { IDS, type PageState } from '../site/page-state';
import type { Route } from '../site/routes';
import { SeoTags } from '../site/seo/head';
import { THEME_SCRIPT } from '../site/theme/theme-script';
import {
  FONT_PRELOAD,
  FORM_CSS,
  PAGE_CSS,
  SCRIPT_LOADER,
  SCRIPTS_TEMPLATE_ID,
  SPECULATION_RULES,
  TRANSITION_SCRIPT,
} from './inline-assets';

interface DocumentParts {
  request: PageRequest;
  route: Route;
  state: PageState;
  body: string;
}

/** Every module of the first view is named up front, where it would load in a waterfall. */
function Scripts({ request, state }: Pick<DocumentParts, 'request' | 'state'>): ReactNode {
  const { shellChunks, widgetChunks, settings } = request;
  const { ContactForm, CookieBanner, Toasts } = widgetChunks;
  const groups = [...Object.values(shellChunks), CookieBanner, Toasts, state.form && ContactForm];
  return (
    <>
      {/* The shell reads the remote's address from this tag. */}
      <link rel="modulepreload" id="remote-entry" href={`${settings.widgetsUrl}remoteEntry.js`} />
      {[...new Set(groups.flatMap((files) => files ?? []))].map((href) => (
        <link key={href} rel="modulepreload" href={href} />
      ))}
      <script type="module" src={shellChunks.browser?.[0]} />
    </>
  );
}

export function renderDocument({ request, route, state, body }: DocumentParts): string {
  const { brand, preview } = request.settings;
  // Rendered apart, or React would move the links out of their template into the head.
  const scripts = renderToStaticMarkup(<Scripts request={request} state={state} />);
  const tail = renderToStaticMarkup(
    <>
      <script type="application/json" id={IDS.state}>
        {JSON.stringify(state)}
      </script>
      <template id={SCRIPTS_TEMPLATE_ID} dangerouslySetInnerHTML={{ __html: scripts }} />
      <script>{SCRIPT_LOADER}</script>
    </>,
  );
  const html = renderToStaticMarkup(
    <html lang={route.lang} className={preview ? 'reduta-theme js' : 'reduta-theme'}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link {...FONT_PRELOAD} />
        {!preview && (
          <>
            {/* Painting half a document would lay it out twice, and shift it. */}
            <link rel="expect" href={`#${IDS.state}`} blocking="render" />
            <script>{THEME_SCRIPT}</script>
            <script>{TRANSITION_SCRIPT}</script>
          </>
        )}
        <style>{PAGE_CSS}</style>
        {(state.form ?? preview) && <style>{FORM_CSS}</style>}
        {brand.shades && <style>{brandCss(brand)}</style>}
        <SeoTags route={route} settings={request.settings} />
        <link rel="icon" href={`/favicon.ico?v=${brand.version}`} sizes="32x32" />
        <link rel="icon" href={`/icon.svg?v=${brand.version}`} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={`/apple-touch-icon.png?v=${brand.version}`} />
        <link rel="manifest" href="/site.webmanifest" />
        {!preview && <script type="speculationrules">{SPECULATION_RULES}</script>}
      </head>
      <body dangerouslySetInnerHTML={{ __html: preview ? body : body + tail }} />
    </html>,
  );
  return `<!DOCTYPE html>${html}`;
}
