import type { Plugin } from 'vite';
import { mustMatch } from './must-match';

const BARE_COMPONENT = '() => module.default';

/**
 * The federation plugin's remoteEntry.js hands over a bare component, where `React.lazy` wants a
 * module. Hosts already rely on the former, so the component becomes its own `default` and is both.
 */
export function moduleShapedRemotes(): Plugin {
  return mustMatch((matched) => ({
    name: 'reduta:module-shaped-remotes',
    transform(code, id) {
      if (!id.includes('__remoteEntryHelper__') || !code.includes(BARE_COMPONENT)) return null;
      matched();
      return code.replaceAll(
        BARE_COMPONENT,
        '() => Object.assign(module.default, { default: module.default })',
      );
    },
  }));
}
