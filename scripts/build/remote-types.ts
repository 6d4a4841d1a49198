import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const declareRemote = (name: string) => `
declare module 'widgets/${name}' {
  const ${name}: import('react').ComponentType<import('widgets/props').${name}Props>;
  export default ${name};
}
`;

/** Publishes `widgets.d.ts`: one file that a React host copies to get the remotes' types. */
export function remoteTypes(names: string[], propsFile: string): Plugin {
  return {
    name: 'reduta:remote-types',
    generateBundle() {
      const props = readFileSync(propsFile, 'utf8').replace(/^\/\/.*\n/gm, '');
      const source = `declare module 'widgets/props' {${props.replace(/^(?=.)/gm, '  ')}}\n`;
      this.emitFile({
        type: 'asset',
        fileName: 'widgets.d.ts',
        source: source + names.map(declareRemote).join(''),
      });
    },
  };
}
