interface ScriptPolicy {
  createHTML(markup: string): string;
  createScript(text: string): string;
  createScriptURL(url: string): string;
}

declare global {
  interface Window {
    trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
  }
}

const unchanged: ScriptPolicy = {
  createHTML: (markup) => markup,
  createScript: (text) => text,
  createScriptURL: (url) => url,
};
let policy: ScriptPolicy | undefined;

/** Made on first need: a page that lists its Trusted Types policies may not list ours. */
export function scriptPolicy(): ScriptPolicy {
  try {
    policy ??= window.trustedTypes?.createPolicy('reduta', unchanged);
  } catch {
    // The page's default policy, if it has one, gets the plain strings.
  }
  policy ??= unchanged;
  return policy;
}
