import type { ComponentProps } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { brandCss } from '#contract/brand';
import {
  HOSTED_IDS,
  hostedFormPath,
  type HostedFormRequest,
  type HostedFormState,
} from '#contract/hosted-form';
import { toLanguage } from '#contract/language';
import { ContactForm } from '#widgets/entries/server/contact-form';
import { Logo } from '../shared/logo';
import { colourCss } from './hosted-colours';
import { FONT_PRELOAD, FORM_CSS } from './inline-assets';
import fontCss from '../shared/font/font.css?inline';
import css from './hosted-form.css?inline';

const TEXTS = {
  pl: { title: 'Napisz do nas', partner: 'Formularz udostępnia nasz partner:' },
  en: { title: 'Write to us', partner: 'This form is offered by our partner:' },
};

/** A partner's form as a page of its own, or with `frame` as the form alone. */
export function renderHostedForm(request: HostedFormRequest): { html: string; styles: string[] } {
  const { partner, credited, options, config, brand, nativePost } = request;
  const lang = toLanguage(options.lang);
  const texts = TEXTS[lang];
  const framed = !['0', 'false'].includes(options.frame ?? '0');
  const page = hostedFormPath(partner);
  // The post carries the options, so that the page which answers it looks the same.
  const query = { ...options, ...(framed && { frame: '1' }), hosted: partner };
  const state: HostedFormState = {
    address: `${page}?${new URLSearchParams(options).toString()}`,
    props: {
      ...options,
      api: '',
      lang,
      host: { formId: 'contact-form', page, draft: page, query, config, nativePost },
    },
  };
  const formHtml = renderToString(
    <ContactForm {...(state.props as ComponentProps<typeof ContactForm>)} />,
  );
  // A frame keeps to the system's font, like the embedded form.
  const style =
    (framed ? '' : fontCss.trim()) + css.trim() + FORM_CSS + brandCss(brand) + colourCss(options);
  const html = renderToStaticMarkup(
    <html lang={lang} className="reduta-theme" data-theme={options.theme ?? 'auto'}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${texts.title} | ${config.name}`}</title>
        <link rel="icon" href={`/icon.svg?v=${brand.version}`} type="image/svg+xml" />
        {!framed && <link {...FONT_PRELOAD} />}
        <style>{style}</style>
        <script type="module" src="/embed/hosted.js" />
      </head>
      <body>
        <main className={framed ? 'framed' : 'shared'}>
          {!framed && (
            <a className="home" href={request.homePath}>
              <Logo brand={brand} />
            </a>
          )}
          <h1>{texts.title}</h1>
          {!framed && credited && <p className="partner">{`${texts.partner} ${partner}`}</p>}
          <div id={HOSTED_IDS.root} dangerouslySetInnerHTML={{ __html: formHtml }} />
        </main>
        <script type="application/json" id={HOSTED_IDS.state}>
          {JSON.stringify(state)}
        </script>
      </body>
    </html>,
  );
  return { html: `<!DOCTYPE html>${html}`, styles: [style] };
}
