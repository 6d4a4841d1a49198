import { format } from 'prettier';
import type { Plugin } from 'vite';
import { domDeclarations, reactDeclarations, vueDeclarations } from './declarations';
import { describeElements } from './describe-elements';
import { customElementsManifest } from './manifest';

/** Publishes the elements' type declarations and their manifest, all derived from one file. */
export function elementTypes(publishedFile: string): Plugin {
  return {
    name: 'reduta:element-types',
    async generateBundle() {
      const kit = describeElements(publishedFile);
      const files = {
        'elements.d.ts': domDeclarations(kit),
        'elements-react.d.ts': reactDeclarations(kit),
        'elements-vue.d.ts': vueDeclarations(kit),
        'custom-elements.json': JSON.stringify(customElementsManifest(kit)),
      };
      for (const [fileName, text] of Object.entries(files)) {
        const source = await format(text, {
          filepath: fileName,
          singleQuote: true,
          printWidth: 100,
        });
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
