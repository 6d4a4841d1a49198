import { isGranted, type ConsentStore } from './consent-store';

interface ScriptPolicy {
  createScript(text: string): string;
  createScriptURL(url: string): string;
}

declare global {
  interface Window {
    trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
  }
}

const unchanged: ScriptPolicy = { createScript: (text) => text, createScriptURL: (url) => url };
let policy: ScriptPolicy | undefined;
/** An external script is loading, and those after it wait. */
let loading: boolean;

/** Made on first need: a page that lists its Trusted Types policies may not list ours. */
function scriptPolicy(): ScriptPolicy {
  try {
    policy ??= window.trustedTypes?.createPolicy('reduta', unchanged);
  } catch {
    // The page's default policy, if it has one, gets the plain strings.
  }
  policy ??= unchanged;
  return policy;
}

export function categoriesOf(element: HTMLElement): string[] {
  return element.dataset.consent?.toLowerCase().match(/\w+/g) ?? [''];
}

export function isAllowed(store: ConsentStore, element: HTMLElement): boolean {
  return categoriesOf(element).every((category) => isGranted(store.getState().record, category));
}

/** Swaps a waiting script for one that runs. The copy has no `text/plain`, so it runs once. */
function release(waiting: HTMLScriptElement, onLoaded: () => void): void {
  const script = document.createElement('script');
  const src = waiting.dataset.src || waiting.src;
  for (const attribute of waiting.attributes) {
    if (!/^(type|src|on.*)$/.test(attribute.name)) {
      script.setAttributeNode(attribute.cloneNode() as Attr);
    }
  }
  // Browsers blank the nonce attribute; only the property still has it.
  script.nonce = waiting.nonce;
  if (waiting.dataset.type === 'module') script.type = 'module';
  if (src) {
    script.src = scriptPolicy().createScriptURL(src);
    // A nomodule script is never fetched, so it would never report back.
    loading = !script.noModule;
    script.onload = onLoaded;
    script.onerror = onLoaded;
  } else {
    script.text = scriptPolicy().createScript(waiting.text);
  }
  waiting.replaceWith(script);
}

/** Runs granted scripts in document order, and loads or unloads frames. True if a frame waits. */
export function applyGates(store: ConsentStore): boolean {
  for (const script of document.querySelectorAll<HTMLScriptElement>(
    'script[type="text/plain"][data-consent]',
  )) {
    if (loading || !script.isConnected || !isAllowed(store, script)) continue;
    release(script, () => {
      loading = false;
      applyGates(store);
    });
  }
  let waiting = false;
  for (const frame of gatedFrames()) {
    if (!isAllowed(store, frame)) {
      waiting = true;
      frame.removeAttribute('src');
    } else if (/^(about:|$)/.test(frame.src)) {
      frame.src = frame.dataset.src as string;
    }
  }
  return waiting;
}

export function gatedFrames(): NodeListOf<HTMLIFrameElement> {
  return document.querySelectorAll('iframe[data-consent][data-src]');
}
