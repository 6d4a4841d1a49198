// Every connection of a profile goes through this SOCKS proxy, whatever in the browser opens it.
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Socks5Server } from '@pondwader/socks5-server';
import type { LookupAddress } from 'node:dns';

export interface GatewayRules {
  /** Asked about each IP address that a host has. */
  mayReach(address: string): boolean;
  resolve(host: string): Promise<LookupAddress[]>;
}

export interface GatewayEvents {
  onConnect(host: string, port: number): void;
  onRefuse(host: string): void;
  onBytes(count: number): void;
}

export interface Gateway {
  url: string;
  /** Cuts every open connection. */
  hangUp(): void;
  close(): void;
}

const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

/** Browsers give every name under `localhost` to loopback, and many systems do not. */
export function resolveHost(host: string): Promise<LookupAddress[]> {
  return /(^|\.)localhost\.?$/.test(host) ? Promise.resolve(LOOPBACK) : lookup(host, { all: true });
}

export async function openGateway(rules: GatewayRules, events: GatewayEvents): Promise<Gateway> {
  /** It connects to the very addresses that were checked, so a second DNS answer cannot differ. */
  async function reach(host: string, port: number): Promise<Socket> {
    const addresses = await rules.resolve(host);
    if (!addresses.every(({ address }) => rules.mayReach(address))) {
      events.onRefuse(host);
      throw new Error('The address may not be reached');
    }
    return connect({
      // A name, since Node skips `lookup` for an IP address.
      host: 'checked.invalid',
      port,
      noDelay: true,
      autoSelectFamily: true,
      lookup: (_host, _options, done) => process.nextTick(done, null, addresses),
    });
  }

  const socks = new Socks5Server().setConnectionHandler((connection, answer) => {
    const { socket: browser, destAddress: host, destPort: port } = connection;
    browser.on('error', () => browser.destroy());
    events.onConnect(host, port);

    async function relay(): Promise<void> {
      const site = await reach(host, port);
      if (browser.destroyed) {
        site.destroy();
        return;
      }
      browser.once('close', () => site.destroy());
      await once(site, 'connect');
      site.on('error', () => browser.destroy());
      answer('REQUEST_GRANTED');
      browser.pipe(site).pipe(browser);
      for (const end of [browser, site])
        end.on('data', ({ length }: Buffer) => events.onBytes(length));
    }
    relay().catch(() => answer('HOST_UNREACHABLE'));
  });

  // A server of our own, because the library's tells neither its port nor its sockets.
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    socks._handleConnection(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    hangUp,
    close() {
      server.close();
      hangUp();
    },
  };
}
