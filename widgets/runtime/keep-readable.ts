import { adjustColours } from '../design/adjust-colours';

/** Weakly, because an embedded form is never unmounted, only dropped. */
const roots = new Set<WeakRef<HTMLElement>>();
let observer: MutationObserver | undefined;
let system: MediaQueryList | undefined;

function adjustAll(): void {
  for (const reference of roots) {
    const root = reference.deref();
    if (root?.isConnected) adjustColours(root);
  }
}

/** Fits a widget's colours to the page's, now and when its theme changes, until told to stop. */
export function keepReadable(root: HTMLElement): () => void {
  const reference = new WeakRef(root);
  roots.add(reference);
  observer ??= new MutationObserver(adjustAll);
  const { host } = root.getRootNode() as Partial<ShadowRoot>;
  for (const element of [document.documentElement, document.body, host]) {
    if (element) observer.observe(element, { attributeFilter: ['class', 'style', 'data-theme'] });
  }
  system ??= matchMedia('(prefers-color-scheme: dark)');
  system.addEventListener('change', adjustAll);
  adjustColours(root);
  return () => roots.delete(reference);
}
