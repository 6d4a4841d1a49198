import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { build } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { chunkManifest } from './chunk-manifest';
import { compressFiles } from './compress-files';
import { elementTypes } from './elements/element-types';
import { privateZod } from './private-zod';
import { remoteTypes } from './remote-types';

/** Builds `main.js` of a small project. Resolves to its folder and a reader of the output. */
async function buildProject(files, createPlugin) {
  const root = mkdtempSync(join(tmpdir(), 'reduta-plugin-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(root, name), code);
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [createPlugin(root)],
    build: {
      minify: false,
      rollupOptions: {
        input: join(root, 'main.js'),
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-chunk.js' },
      },
    },
  });
  return (name, encoding = 'utf8') => readFileSync(join(root, 'dist', name), encoding);
}

const PLAIN = { 'main.js': 'console.log(1);' };

it("privateZod keeps zod off the page's globals", async () => {
  const files = { 'main.js': "export { string } from 'zod/mini';" };
  expect((await buildProject(files, () => []))('main.js')).toContain('globalThis');
  expect((await buildProject(files, privateZod))('main.js')).not.toContain('globalThis');
});

it('chunkManifest lists the files of each entry, without those that it loads later', async () => {
  const files = {
    'main.js': "export const load = () => import('./lazy.js');",
    'lazy.js': 'export const answer = 42;',
  };
  const read = await buildProject(files, chunkManifest);
  expect(JSON.parse(read('manifest.json'))).toEqual({ main: ['main.js'] });
});

describe('elementTypes', () => {
  const buildTypes = (props) =>
    buildProject(
      {
        ...PLAIN,
        'props.ts': `type Size = 's' | 'l'; export interface Props { ${props} }`,
        'published.ts': `import type { Props } from './props';
          export interface Elements { 'reduta-toasts': Props }`,
      },
      (root) => elementTypes(join(root, 'published.ts')),
    );

  it('carries a new prop, with its comment, into every file', async () => {
    const read = await buildTypes('\n/** How large. */\nboxSize?: Size | Size[]');
    expect(read('elements.d.ts')).toContain("set boxSize(value: 's' | 'l' | Array<'s' | 'l'> |");
    expect(read('elements-react.d.ts')).toMatch(/How large.+\s+'box-size'\?: 's' \| 'l' \| undef/);
    expect(read('elements-vue.d.ts')).toContain("boxSize?: 's' | 'l' | Array");
    expect(JSON.parse(read('custom-elements.json')).modules[0].declarations[0].attributes).toEqual([
      {
        name: 'box-size',
        fieldName: 'boxSize',
        description: 'How large.',
        type: { text: '"s" | "l"' },
      },
    ]);
  });

  it('fails on a type that it cannot resolve', async () => {
    await expect(buildTypes('size?: Unknown')).rejects.toThrow('cannot be resolved');
  });
});

it('remoteTypes publishes the props with a module for each remote', async () => {
  const read = await buildProject(PLAIN, () => remoteTypes(['Toasts'], 'widgets/entries/props.ts'));
  expect(read('widgets.d.ts')).toMatch(
    /module 'widgets\/props'[^]+ToastsProps[^]+module 'widgets\/Toasts'/,
  );
});

it('compressFiles writes copies that unpack to the file', async () => {
  const read = await buildProject(PLAIN, compressFiles);
  expect(brotliDecompressSync(read('main.js.br', null)).toString()).toBe(read('main.js'));
  expect(gunzipSync(read('main.js.gz', null)).toString()).toBe(read('main.js'));
});
