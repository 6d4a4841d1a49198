import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Leaves out of the widgets the design tokens that only the site and the panel read. */
export function withoutUnreadTokens(folder: string): Plugin {
  return {
    name: 'reduta:unread-tokens',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('/tokens.css?inline')) return null;
      const css = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.css'))
        .map((file) => readFileSync(join(folder, file), 'utf8'))
        .join();
      const read = new Set(css.match(/(?<=var\()--rd-[\w-]+/g));
      return code.replace(/(--rd-[\w-]+):[^;]+;/g, (token, name: string) =>
        read.has(name) ? token : '',
      );
    },
  };
}
