import { viteBuild } from './vite-build';

const TAGS = { form: 'contact-form', banner: 'cookie-banner', toasts: 'toasts' };
const quote = (value) =>
  `"${(typeof value === 'object' ? JSON.stringify(value) : `${value}`).replaceAll('"', '&quot;')}"`;

function element([widget, props]) {
  const attributes = Object.entries(props).map(
    ([prop, value]) => `${prop.replace(/[A-Z]/g, '-$&').toLowerCase()}=${quote(value)}`,
  );
  return `<reduta-${TAGS[widget]} ${attributes.join(' ')}></reduta-${TAGS[widget]}>`;
}

/** The page that shows `{ form, banner, toasts }`, each given as props, on `embed` or `react`. */
export function hostPage(runtime, productUrl, widgets) {
  if (runtime === 'embed') {
    return {
      head: `<script async src="${productUrl}/embed.js"></script>`,
      body: Object.entries(widgets).map(element).join(''),
    };
  }
  return {
    head: '<script type="module" src="/main.js"></script>',
    body: `<div id="app" data-remote="${productUrl}/widgets/remoteEntry.js" data-widgets=${quote(widgets)}></div>`,
  };
}

/** Builds a partner's own React app, which loads the widgets by federation, onto their site. */
export async function publishReactHost(site) {
  const files = await viteBuild(['--config', 'widgets/e2e/react-host/vite.config.ts']);
  for (const [name, text] of Object.entries(files)) site.put(`/${name}`, text);
}
