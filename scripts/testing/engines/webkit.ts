import { vi } from 'vitest';
import { findMiniBrowser } from '../../setup/engines';
import { freePort } from '../api/free-port';
import { startProcess } from './own-process';

const PATHS = {
  navigate: '/url',
  execute: '/execute/sync',
  act: '/actions',
  resize: '/window/rect',
};

/** WebKitGTK on a display of its own, through WebDriver. MiniBrowser makes no requests by itself. */
export async function startWebkit(home, onStop) {
  const screen = ['-screen', '0', '1440x1000x24', '-nolisten', 'tcp', '-displayfd', '1'];
  const xvfb = startProcess('Xvfb', screen);
  // Killed outright, it would leave its socket behind.
  onStop(() => xvfb.stop('SIGTERM'));
  const display = await vi.waitUntil(() => xvfb.output().match(/^\d+$/m), { timeout: 60_000 });

  const port = await freePort();
  const driver = startProcess('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
    HOME: home,
    NO_AT_BRIDGE: '1',
    // Without a graphics card, compositing only costs CPU.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  onStop(driver.stop);
  (await driver.connectTo({ port })).destroy();

  async function post(path, body) {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const browser = { binary: findMiniBrowser(), args: ['--automation'] };
  const { sessionId } = await post('', {
    capabilities: {
      alwaysMatch: { 'webkitgtk:browserOptions': browser, timeouts: { pageLoad: 20_000 } },
    },
  });
  return (command, body = {}) => post(`/${sessionId}${PATHS[command]}`, body);
}
