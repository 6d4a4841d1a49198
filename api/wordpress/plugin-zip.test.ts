import { readdirSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { pluginZip } from './plugin-zip';

it('holds every source, and the address only as data', () => {
  // URL allows these characters in a host name.
  const url = `https://a'b"c$d.example`;
  const files = unzipSync(pluginZip(url));
  const sources = readdirSync('api/wordpress/plugin', { recursive: true });
  expect(Object.keys(files).sort()).toEqual(
    ['', 'server.json', ...sources].map((name) => `reduta/${name}`).sort(),
  );
  expect(JSON.parse(strFromU8(files['reduta/server.json'])).url).toBe(url);
});
