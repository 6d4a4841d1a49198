import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach } from 'vitest';

const PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

const ANSWERS = {
  js: ['text/javascript', (path) => `(window.ran ??= []).push('${path}')`],
  css: ['text/css', () => 'h1{color:rgb(1, 2, 3)}'],
  svg: ['image/svg+xml', () => PIXEL],
  // A frame that keeps calling home, at an address beside its own.
  live: [
    'text/html',
    () => `<p>Czat</p><script>setInterval(() => fetch('from-frame'), 100)</script>`,
  ],
  // A script that does the same, and later adds such a frame. Its folder is named after its category.
  chat: [
    'text/javascript',
    () => `{
      const { src } = document.currentScript;
      (window.chats ??= []).push(new URL(src).pathname.split('/')[1]);
      setInterval(() => fetch(new URL('from-timer', src), { mode: 'no-cors' }), 100);
      const frame = Object.assign(document.createElement('iframe'), { src: new URL('added.live', src) });
      setTimeout(() => document.body.append(frame), 20);
    }`,
  ],
  html: ['text/html', (path) => `<title>Obca</title><p>Treść ${path}</p>`],
};

/** For one test file: a tracker on loopback. `hits` lists the paths asked of it in this test. */
export function setUpThirdParty() {
  const thirdParty = { url: '', hits: [] };
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    const [type, body] = ANSWERS[path.split('.')[1]] ?? ANSWERS.html;
    thirdParty.hits.push(path);
    response.writeHead(200, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-store',
    });
    response.end(body(path));
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    thirdParty.url = `http://tracker.test:${server.address().port}`;
  });
  beforeEach(() => void thirdParty.hits.splice(0));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return thirdParty;
}

/** Waits until whatever the page was about to fetch has left: two paints, then a round trip. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let paint = 0; paint < 3; paint++) await new Promise(requestAnimationFrame);
    await fetch('/favicon.ico', { cache: 'no-store' });
    await new Promise((resolve) => setTimeout(resolve, 100));
  });
