/** `redutaSource` is the `data-src` that it was loaded from. A copy of the element has none. */
export type Embed = (HTMLIFrameElement | HTMLImageElement) & { redutaSource?: string };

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
  embed.redutaSource = embed.dataset.src;
  if (isFirefoxFrame(embed)) {
    // A frame that a script fills by itself fetches nothing, and a second load would empty it.
    if (!/^https?:/.test(embed.src)) return;
    embed.setAttribute('loading', 'lazy');
    queueMicrotask(() => stopWaitingForView(embed));
  } else {
    // An image begins to load in a microtask.
    queueMicrotask(() => embed.setAttribute('loading', 'lazy'));
  }
}

/**
 * Changing `src` on a frame in the page is a navigation, which Back would undo. A frame that is
 * taken out first leaves nothing in the history.
 */
function setSource(embed: Embed, address?: string): void {
  const { parentNode, nextSibling } = embed;
  embed.remove();
  if (address) {
    embed.setAttribute('loading', embed.dataset.redutaLoading ?? embed.loading);
    embed.src = address;
    makeCopiesWait(embed);
  } else {
    embed.removeAttribute('src');
  }
  parentNode?.insertBefore(embed, nextSibling);
}

/** The gates load it again when they next find it allowed. */
export const unloadEmbed = (embed: Embed): void => gateEmbed(embed, false);

export function gateEmbed(embed: Embed, allowed: boolean): void {
  const address = embed.dataset.src;
  const hasSource = !/^(about:|$)/.test(embed.getAttribute('src') ?? '');
  if (allowed && address) {
    const isLoaded = hasSource || embed.getAttribute('src') === address;
    if (!isLoaded || embed.redutaSource !== address) setSource(embed, address);
    return;
  }
  // Until it has been released, an image may show a stand-in of the page's own.
  const isStandIn = embed.localName === 'img' && !('redutaLoading' in embed.dataset);
  if (hasSource && !isStandIn) setSource(embed);
}

/** Puts a frame or an image that a gated script has added under that script's consent. */
export function adoptEmbed(embed: Embed, consent: string | undefined): void {
  Object.assign(embed.dataset, { consent, src: embed.src });
  makeCopiesWait(embed);
}
