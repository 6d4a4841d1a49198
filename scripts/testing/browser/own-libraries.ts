import { readFileSync } from 'node:fs';
import { build } from 'vite';

/** A script for a page with React 18 and a zod of its own: a counter in `#own`, and a zod message. */
export async function ownLibraries() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'node_modules/zod/mini/index.js', name: 'z', formats: ['iife'] },
    },
  });
  return [
    readFileSync('node_modules/react-18/umd/react.production.min.js', 'utf8'),
    readFileSync('node_modules/react-dom-18/umd/react-dom.production.min.js', 'utf8'),
    output[0].code,
    `z.config({ customError: () => 'Komunikat strony' });
    ReactDOM.createRoot(document.getElementById('own')).render(React.createElement(() => {
      const [count, setCount] = React.useState(0);
      const message = count > 1 && z.string().safeParse(count).error.issues[0].message;
      return React.createElement('button', { onClick: () => setCount(count + 1) }, message || 'Licznik ' + count);
    }));`,
  ].join(';\n');
}
