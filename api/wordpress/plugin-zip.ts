import { strToU8, zipSync } from 'fflate';
import { CONSENT_KEY, CONSENT_META_SUFFIX } from '#contract/browser-storage';
import { CATEGORIES, OPTIONAL_CATEGORIES } from '#contract/consent';
import { CONSENT_VALID_MONTHS } from '#contract/retention';

/** What the plugin must know of this server. It is JSON, so no address can become PHP code. */
function serverFacts(publicUrl: string): object {
  return {
    url: publicUrl,
    signals: OPTIONAL_CATEGORIES.flatMap((name) => CATEGORIES[name].signals),
    storage: {
      recordKey: CONSENT_KEY,
      metaKey: CONSENT_KEY + CONSENT_META_SUFFIX,
      validMonths: CONSENT_VALID_MONTHS,
      refusedByGpc: OPTIONAL_CATEGORIES.filter((name) => CATEGORIES[name].refusedByGpc),
    },
  };
}

/** The files of `plugin/` and `server.json`, in the one folder that WordPress expects. */
export function pluginZip(publicUrl: string): Uint8Array {
  // The build puts the files' text here, because only `dist` is published.
  const sources = import.meta.glob<string>('./plugin/*', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const files = { 'server.json': strToU8(JSON.stringify(serverFacts(publicUrl), null, 2)) };
  const plugin = Object.entries(sources).map(
    ([path, text]) => [path.replace('./plugin/', ''), strToU8(text)] as const,
  );
  return zipSync({ reduta: { ...Object.fromEntries(plugin), ...files } });
}
