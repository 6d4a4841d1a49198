import { createHash } from 'node:crypto';
import type { Language } from '#contract/language';
import { OWN_SHADES, type Brand } from './brand';
import { markup, type Markup } from './markup';

/** The site's ink and paper, written out because the page must stand alone. */
const BASE_CSS = `
@page{margin:18mm}
body{max-width:760px;margin:0 auto;padding:40px 20px;background:#fff;color:#0e1726;font:15px/1.5 Inter,system-ui,sans-serif;overflow-wrap:anywhere}
header{padding-bottom:20px;border-bottom:3px solid var(--accent)}
.issuer{display:flex;flex-wrap:wrap;align-items:center;gap:4px 8px}
.issuer img{flex:none}
h1{margin:4px 0 16px;font-size:32px;line-height:1.15;letter-spacing:-.02em}
h2{margin:36px 0 4px;font-size:21px}
h3{margin:0 0 8px;font-size:16px}
h2,h3,h4,h5,figcaption{break-after:avoid}
p{margin:4px 0}
dl{display:grid;grid-template-columns:190px 1fr;gap:3px 16px;margin:0}
dt,figcaption,.note{color:#4b5568}
dd{margin:0}
code{font-size:13px}
article{margin-top:16px;padding:16px;border:1px solid #dfdbd1;border-radius:8px;break-inside:avoid}
section h3{margin-top:24px}
figure{margin:12px 0}
figcaption{margin-bottom:4px;font-size:13px}
@media (max-width:520px){dl{display:block}dd{margin-bottom:6px}h1{font-size:26px}}
@media print{body{padding:0;font-size:13px}}
`;

export interface PrintablePage {
  /** It runs no script, and fetches nothing. */
  policy(brand: Brand): string;
  write(brand: Brand, lang: Language, title: string, body: Markup): string;
}

/** The line that opens a document: the logo, if there is one, and whose document it is. */
export function issuerLine({ logo }: Brand, text: string): Markup {
  const head = logo?.letterhead;
  const picture =
    head &&
    markup`<img alt="" width="${head.width}" height="${head.height}" src="data:image/png;base64,${head.png.toString('base64')}">`;
  return markup`<p class="note issuer">${picture}${text}</p>`;
}

/** A kind of document that needs no other file, to read on a screen or to print. */
export function printablePage(ownCss: string): PrintablePage {
  const css = ({ shades = OWN_SHADES }: Brand): string =>
    `:root{--accent:${shades.light};--accent-soft:${shades.lightSoft}}${BASE_CSS}${ownCss}`;

  function policy(brand: Brand): string {
    const hash = createHash('sha256').update(css(brand)).digest('base64');
    return `default-src 'none'; img-src data:; style-src 'sha256-${hash}'`;
  }

  return {
    policy,
    write: (brand, lang, title, body) =>
      markup`<!DOCTYPE html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy(brand)}">
<title>${title}</title>
<style>${{ markup: css(brand) }}</style>
</head>
<body>
${body}
</body>
</html>`.markup,
  };
}
