import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { startFirefox } from './firefox';
import { startWebkit } from './webkit';

export const ENGINES = { WebKit: startWebkit, Firefox: startFirefox };

export const KEYS = { tab: '\uE004', enter: '\uE007', escape: '\uE00C' };

/** Runs in the page: the first drawn element that matches and holds the text, in any shadow root. */
function find(selector, text = '', root = document) {
  for (const element of root.querySelectorAll('*')) {
    const matches = element.matches(selector) && element.textContent.includes(text);
    if (matches && element.getClientRects().length > 0) return element;
    const inner = element.shadowRoot && find(selector, text, element.shadowRoot);
    if (inner) return inner;
  }
  return null;
}

/** Runs in the page: the element's centre, if it stands still and nothing covers it. */
async function clickablePoint(selector, text) {
  const element = find(selector, text);
  if (!element) return null;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const before = element.getBoundingClientRect();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const isOnTop = element.contains(element.getRootNode().elementFromPoint(x, y));
  return isOnTop && top === before.top ? { x, y } : null;
}

/** One window of the engine for a suite, driven by real clicks and keys. */
export function useEngine(start) {
  const stops = [];
  let send;

  beforeAll(async () => {
    const home = mkdtempSync(join(tmpdir(), 'reduta-engine-'));
    stops.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
    send = await start(home, (stop) => stops.push(stop));
  });
  afterAll(async () => {
    for (const stop of stops.reverse()) await stop();
  });

  const run = (inPage, ...args) =>
    send('execute', { script: `${find}; return (${inPage})(...arguments);`, args });

  /** Asks again after an error too, because the page may be in the middle of a navigation. */
  const until = (inPage, ...args) =>
    vi.waitFor(
      async () => {
        const result = await run(inPage, ...args);
        if (!result) throw new Error(`Still false for ${JSON.stringify(args)}: ${inPage}`);
        return result;
      },
      { timeout: 15_000 },
    );

  return {
    run,
    until,
    goto: (url) => send('navigate', { url }),
    resize: (size) => send('resize', size),
    /** Resolves to the element's box. */
    see: (selector, text = '') =>
      until(
        (...args) =>
          find(...args)
            ?.getBoundingClientRect()
            .toJSON(),
        selector,
        text,
      ),
    sees: (selector, text = '') => run((...args) => !!find(...args), selector, text),
    async click(selector, text = '') {
      const point = await until(clickablePoint, selector, text);
      const actions = [
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('act', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    type(keys) {
      const actions = [...keys].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return send('act', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}
