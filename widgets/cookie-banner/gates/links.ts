import { gatedTags, isAllowed } from './markup';

/** A link with `href` cannot be made to wait, so the tag never gets one: a copy of it does. */
const copies = new Map<HTMLLinkElement, HTMLLinkElement>();

export function gateLinks(): void {
  for (const [tag, copy] of copies) {
    const isCurrent = copy.dataset.href === tag.dataset.href;
    if (isCurrent && tag.isConnected && isAllowed(tag)) continue;
    // Turbo remembers the head's elements, and puts them back.
    copy.removeAttribute('href');
    copy.remove();
    copies.delete(tag);
  }
  for (const tag of gatedTags('link')) {
    if (copies.has(tag) || !isAllowed(tag)) continue;
    const copy = tag.cloneNode() as HTMLLinkElement;
    delete copy.dataset.consent;
    copy.dataset.redutaCopy = '';
    copy.href = tag.dataset.href as string;
    copies.set(tag, copy);
    // Never in the body, which routers copy and frameworks own.
    if (document.head.contains(tag)) tag.after(copy);
    else document.documentElement.append(copy);
  }
}
