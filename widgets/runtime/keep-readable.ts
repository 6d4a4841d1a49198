import type * as Colours from '../design/adjust-colours';

/** The colours that others have to follow. Most pages set none, and never load the arithmetic. */
const LEADING_COLOURS = ['background', 'text', 'accent', 'accent-text'];
/** How long a widget may stay unseen rather than show itself in the wrong colours. */
const PATIENCE_MS = 1000;

let colours: typeof Colours | undefined;

function update(root: HTMLElement): void {
  const { style } = root;
  for (const name of [...style]) if (/^--rd-|color-scheme/.test(name)) style.removeProperty(name);
  const computed = getComputedStyle(root);
  if (!LEADING_COLOURS.some((name) => computed.getPropertyValue(`--reduta-${name}`))) return;
  if (colours) return colours.adjustColours(root);

  const hiding = root.animate({ visibility: ['hidden', 'hidden'] }, PATIENCE_MS);
  import('../design/adjust-colours').then(
    (loaded) => {
      colours = loaded;
      hiding.cancel();
      update(root);
    },
    () => hiding.cancel(),
  );
}

/** Fits a widget's colours to the page's, now and when its theme changes, until told to stop. */
export function keepReadable(root: HTMLElement): () => void {
  // Weakly, because an embedded form is never unmounted, only dropped.
  const widget = new WeakRef(root);
  const onChange = () => {
    const alive = widget.deref();
    if (alive) update(alive);
  };
  const system = matchMedia('(prefers-color-scheme: dark)');
  const observer = new MutationObserver(onChange);
  const { host } = root.getRootNode() as Partial<ShadowRoot>;
  for (const element of [document.documentElement, document.body, host]) {
    if (element) observer.observe(element, { attributeFilter: ['class', 'style', 'data-theme'] });
  }
  system.addEventListener('change', onChange);
  onChange();
  return () => {
    observer.disconnect();
    system.removeEventListener('change', onChange);
  };
}
