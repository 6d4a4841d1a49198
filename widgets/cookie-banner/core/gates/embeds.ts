/** With its `data-src` and its `src` as of its last load. A copy of the element has neither. */
export type Embed = (HTMLIFrameElement | HTMLImageElement) & {
  redutaLoad?: { from?: string; src: string };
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
  embed.redutaLoad = { from: embed.dataset.src, src: embed.src };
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

export function gateEmbed(embed: Embed, allowed: boolean): void {
  const address = embed.dataset.src;
  const hasSource = !/^(about:|$)/.test(embed.getAttribute('src') ?? '');
  if (allowed && address) {
    const { redutaLoad } = embed;
    if (redutaLoad?.from !== address || !embed.hasAttribute('src'))
      return setSource(embed, address);
    if (redutaLoad.src === embed.src) return;
    // The page has pointed it elsewhere, and that load must not wait until it is in view.
    embed.setAttribute('loading', embed.dataset.redutaLoading ?? '');
    return makeCopiesWait(embed);
  }
  embed.redutaLoad = undefined;
  // Until it has been released, an image may show a picture of the page's own.
  const showsOwnPicture = embed.localName === 'img' && !('redutaLoading' in embed.dataset);
  if (hasSource && !showsOwnPicture) setSource(embed);
}

/** Puts a frame or an image that a gated script has added under that script's consent. */
export function adoptEmbed(embed: Embed, consent: string | undefined): void {
  Object.assign(embed.dataset, { consent, src: embed.src });
  makeCopiesWait(embed);
}
