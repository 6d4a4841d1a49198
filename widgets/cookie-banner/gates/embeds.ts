import { addressOf, isAllowed, isKnown, needsOf, warnOnce } from './markup';

/** With its address and its `src` as of its last load. A copy of the element has neither. */
export type Embed = (HTMLIFrameElement | HTMLImageElement) & {
  redutaLoad?: { from?: string; src: string };
  /** Its classes when it was last seen waiting. */
  redutaClass?: string;
};

const isFirefoxFrame = (embed: Embed): embed is HTMLIFrameElement =>
  embed.localName === 'iframe' && 'mozInnerScreenX' in window;

/**
 * Firefox loads a frame that was made lazy again when it comes into view. Navigating the frame
 * ends that wait, and its `src` then loads at once.
 */
function stopWaitingForView(frame: HTMLIFrameElement): void {
  if (frame.dataset.redutaLoading === 'lazy') return;
  frame.contentWindow?.location.replace('about:blank');
  frame.setAttribute('src', frame.getAttribute('src') ?? '');
}

/**
 * A router may copy the page and restore it after a withdrawal. A lazy copy fetches nothing before
 * the next paint, by which time the gates have seen it. A load that has begun is not affected.
 */
function makeCopiesWait(embed: Embed): void {
  embed.dataset.redutaLoading ??= embed.loading;
  embed.redutaLoad = { from: addressOf(embed), src: embed.src };
  if (isFirefoxFrame(embed)) {
    embed.setAttribute('loading', 'lazy');
    queueMicrotask(() => stopWaitingForView(embed));
  } else {
    // An image begins to load in a microtask.
    queueMicrotask(() => embed.setAttribute('loading', 'lazy'));
  }
}

/**
 * Libraries that morph a page into the server's markup, such as Turbo and htmx, take away each
 * attribute that the server did not write. A frame that lost its `src` would start again.
 */
function keepThroughMorphs(embed: Embed, writtenSrc: string | null): void {
  const isOurs = (name: string) => embed.redutaLoad && /^(src|(data-reduta-)?loading)$/.test(name);
  const isUndoing = (name: string, value: string) =>
    isOurs(name) && value === writtenSrc && value === 'about:blank';
  const { prototype } = Element;
  embed.removeAttribute = (name) => isOurs(name) || prototype.removeAttribute.call(embed, name);
  embed.setAttribute = (name, value) =>
    isUndoing(name, value) || prototype.setAttribute.call(embed, name, value);
  embed.setAttributeNode = (node) =>
    isUndoing(node.name, node.value) ? null : prototype.setAttributeNode.call(embed, node);
}

/**
 * Changing `src` on a frame in the page is a navigation, which Back would undo. A frame that is
 * taken out first leaves nothing in the history.
 */
function setSource(embed: Embed, address?: string): void {
  const { parentNode, nextSibling } = embed;
  const writtenSrc = embed.getAttribute('src');
  embed.remove();
  if (address) {
    embed.setAttribute('loading', embed.dataset.redutaLoading ?? embed.loading);
    embed.src = address;
    makeCopiesWait(embed);
    keepThroughMorphs(embed, writtenSrc);
  } else {
    embed.removeAttribute('src');
  }
  parentNode?.insertBefore(embed, nextSibling);
}

/**
 * Lazy loaders read `data-src` too. lazysizes sends a frame there without touching its `src`, and
 * shows that only by a change of class.
 */
function isLoadedByOthers(embed: Embed): boolean {
  if (!embed.dataset.src || !needsOf(embed).every(isKnown)) return false;
  if (embed.getAttribute('src') === embed.dataset.src) return !('redutaLoading' in embed.dataset);
  if (!(embed instanceof HTMLIFrameElement) || !embed.isConnected) return false;
  const isNewClass = embed.redutaClass !== embed.className;
  embed.redutaClass = embed.className;
  // Even an empty frame hides its document when it is sandboxed.
  const showsPage = !embed.hasAttribute('sandbox') && !embed.contentDocument?.URL.match(/^about:/);
  return showsPage || (isNewClass && /lazyload(ing|ed)/.test(embed.className));
}

const classWatcher = new MutationObserver((records) => {
  const waiting = records.map(({ target }) => target as Embed).filter((tag) => !isAllowed(tag));
  waiting.forEach(unload);
});

export function unload(embed: Embed): void {
  embed.redutaLoad = undefined;
  const isLoaded = isLoadedByOthers(embed);
  if (isLoaded) warnOnce(embed, 'use data-consent-src, since another script loads the data-src of');
  // Until it has been released, an image may show a picture of the page's own.
  const showsOwnPicture = embed.localName === 'img' && !('redutaLoading' in embed.dataset);
  const hasSource = !/^(about:|$)/.test(embed.getAttribute('src') ?? '');
  if (isLoaded || (hasSource && !showsOwnPicture)) setSource(embed);
}

/** Loads or unloads a frame or an image, to match the choice. */
export function gateEmbed(embed: Embed): void {
  const address = addressOf(embed);
  if (!address || !isAllowed(embed)) {
    classWatcher.observe(embed, { attributeFilter: ['class'] });
    return unload(embed);
  }
  const { redutaLoad } = embed;
  if (redutaLoad?.from !== address || !embed.hasAttribute('src')) return setSource(embed, address);
  if (redutaLoad.src === embed.src) return;
  // The page has pointed it elsewhere, and that load must not wait until it is in view.
  embed.setAttribute('loading', embed.dataset.redutaLoading ?? '');
  makeCopiesWait(embed);
}
