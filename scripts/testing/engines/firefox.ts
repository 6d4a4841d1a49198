import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { freePort } from '../api/free-port';
import { startProcess } from './own-process';

const COMMANDS = {
  start: 'NewSession',
  navigate: 'Navigate',
  execute: 'ExecuteScript',
  act: 'PerformActions',
  resize: 'SetWindowRect',
};

/** Marionette turns most background requests off. The rest end at the proxy, which loopback skips. */
const preferences = (marionettePort, proxyPort) => ({
  'marionette.port': marionettePort,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
});

/** Each message is `LENGTH:JSON`, and an answer is `[1, id, error, result]`. */
function readAnswers(socket) {
  const answers = new EventEmitter();
  let unread = Buffer.alloc(0);
  socket.on('error', (error) => answers.emit('error', error));
  socket.on('data', (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.includes(':')) {
      const start = unread.indexOf(':') + 1;
      const end = start + Number(unread.subarray(0, start - 1));
      if (unread.length < end) return;
      const message = JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
      if (Array.isArray(message)) answers.emit(String(message[1]), message[2], message[3]);
    }
  });
  return answers;
}

/** Debian has no geckodriver, so this sends WebDriver's commands as it would: over Marionette. */
export async function startFirefox(home, onStop) {
  const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onStop(() => proxy.close());
  await once(proxy, 'listening');

  const port = await freePort();
  const lines = Object.entries(preferences(port, proxy.address().port)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--marionette', '--no-remote', '--profile', home];
  const firefox = startProcess('firefox-esr', args, { HOME: home });
  onStop(firefox.stop);

  const socket = await firefox.connectTo({ port });
  onStop(() => socket.destroy());
  const answers = readAnswers(socket);
  let lastId = 0;
  async function send(command, body = {}) {
    const message = JSON.stringify([0, ++lastId, `WebDriver:${COMMANDS[command]}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [error, result] = await once(answers, String(lastId));
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await send('start', { timeouts: { pageLoad: 20_000 } });
  return send;
}
