import { execFileSync, spawn } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { onPath } from '#platform/find-program';
import { installCommand } from '#scripts/setup/system-packages';
import { freePort } from './free-port';

export function requirePackages(...names: string[]) {
  if (!names.every(onPath)) throw new Error(`This test needs: ${installCommand(names)}`);
}

/** Runs until the test ends. Gives what it has printed. */
function startProgram(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  onTestFinished(async () => void (child.kill('SIGKILL'), await closed));
  return () => output;
}

/** A self-signed certificate for 127.0.0.1, which can also sign others. */
export function makeCertificate(folder, name) {
  const [certificate, privateKey] = ['crt', 'key'].map((kind) => join(folder, `${name}.${kind}`));
  const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  const files = ['-out', certificate, '-keyout', privateKey];
  execFileSync('openssl', [...options.split(' '), ...files], { stdio: 'ignore' });
  return { certificate, privateKey };
}

/** A real DNS server on loopback. Every name has the address 127.0.0.1. */
export async function startDns() {
  requirePackages('pebble');
  const [address, control] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const off = ['-http01=', '-https01=', '-tlsalpn01=', '-defaultIPv6='];
  startProgram('pebble-challtestsrv', [`-dns01=${address}`, `-management=${control}`, ...off]);
  await expect.poll(() => fetch(`http://${control}`).then(Boolean, () => false)).toBe(true);
  const addText = (name, value) =>
    fetch(`http://${control}/set-txt`, {
      method: 'POST',
      body: JSON.stringify({ host: `${name}.`, value }),
    });
  return { address, addText };
}

/** Asks 127.0.0.1, whatever the address's name. A certificate must be for that name. */
export async function requestOnLoopback(address, { body, ...options } = {}) {
  const lookup = (_name, hints, done) => dns.lookup('127.0.0.1', hints, done);
  const { request } = address.startsWith('https:') ? https : http;
  const sent = request(address, { lookup, agent: false, ...options }).end(body);
  const [response] = await once(sent, 'response');
  const { issuer } = response.socket.getPeerCertificate?.() ?? {};
  const { statusCode: status, headers } = response;
  return { status, headers, issuer: issuer?.CN, body: await text(response) };
}

/** Caddy on that file, beside a real ACME server. Only its ports and its authority are changed. */
export async function startCaddyWithAcme(folder, caddyfile, tlsPort, env = {}) {
  requirePackages('caddy', 'pebble', 'openssl');
  const names = await startDns();
  const [httpPort, acmePort, controlPort] = [await freePort(), await freePort(), await freePort()];
  const own = makeCertificate(folder, 'acme');
  const pebble = {
    ...own,
    listenAddress: `127.0.0.1:${acmePort}`,
    managementListenAddress: `127.0.0.1:${controlPort}`,
    httpPort,
    tlsPort,
  };
  writeFileSync(join(folder, 'pebble.json'), JSON.stringify({ pebble }));
  startProgram('pebble', ['-config', join(folder, 'pebble.json'), '-dnsserver', names.address], {
    PEBBLE_VA_NOSLEEP: '1',
    PEBBLE_WFE_NONCEREJECT: '0',
  });
  const readRoot = () =>
    requestOnLoopback(`https://127.0.0.1:${controlPort}/roots/0`, {
      ca: readFileSync(own.certificate),
    }).then(({ body }) => body);
  await expect.poll(() => readRoot().catch(String)).toContain('CERTIFICATE');
  const rootFile = join(folder, 'root.pem');
  writeFileSync(rootFile, await readRoot());

  const options = [
    'admin off',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `https_port ${tlsPort}`,
    `cert_issuer acme {\n dir https://127.0.0.1:${acmePort}/dir\n trusted_roots ${own.certificate}\n}`,
  ];
  const file = join(folder, 'Caddyfile.test');
  writeFileSync(file, caddyfile.replace('{\n', `{\n${options.join('\n')}\n`));
  const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const args = ['run', '--config', file, '--adapter', 'caddyfile'];
  const logs = startProgram('caddy', args, { ...home, ...env });
  await expect.poll(logs, { timeout: 60_000 }).toContain('certificate obtained successfully');
  return { logs, httpPort, rootFile, ca: readFileSync(rootFile) };
}
