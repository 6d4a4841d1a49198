// What a gated script adds to the page as it runs shares that script's consent.
import { adoptEmbed, type Embed } from '../core/gates/embeds';
import { runningTag } from './running-tag';

export const RUNNABLE = 'script:is(:not([type]),[type$=script],[type=module])';
const FETCHING = `:is(${RUNNABLE},iframe,img,object,embed,link[rel=stylesheet]):not([data-consent])`;

/** The page's own. A script that moves or rewrites them has not added them. */
const ownSources = new Set<string>();
const ownElements = new WeakSet<Element>();
/** What has to be taken back at a withdrawal, with the tag that added it. */
const removable = new Map<Element, HTMLScriptElement>();

function sourceOf(element: Element): string {
  const address = ['src', 'href', 'data', 'srcdoc'].map((name) => element.getAttribute(name));
  return address.find(Boolean) ?? element.textContent;
}

function adopt(element: Element, tag: HTMLScriptElement): void {
  if (
    element.matches(':is(iframe,img)[src]:not([src^="about:"],[src^="data:"],[data-src],[srcdoc])')
  ) {
    return adoptEmbed(element as Embed, tag.dataset.consent);
  }
  if (element.matches('img')) return;
  if (element.matches('script')) {
    // It has been started, and runs all the same. A router's copy of it will not.
    if (sourceOf(element)) element.setAttribute('type', 'text/plain');
    if (!element.hasAttribute('src')) return;
    element.addEventListener('load', () => removable.delete(element));
  }
  // Routers copy the body, and a link in a copy fetches at once.
  if (element.matches('body link')) document.head.append(element);
  removable.set(element, tag);
}

function note(elements: Element[]): void {
  const tag = runningTag();
  for (const element of elements) {
    const source = sourceOf(element);
    const isOwn = ownElements.has(element) || ownSources.has(source);
    if (removable.has(element) || isOwn || !element.isConnected) continue;
    if (tag) {
      adopt(element, tag);
    } else {
      ownElements.add(element);
      if (source) ownSources.add(source);
    }
  }
}

function noteRecords(records: MutationRecord[]): void {
  const roots = records
    .flatMap((record) => [...record.addedNodes])
    .filter((node) => node instanceof Element);
  const elements = new Set(roots.flatMap((root) => [root, ...root.querySelectorAll(FETCHING)]));
  note([...elements].filter((element) => element.matches(FETCHING)));
}

// It is called right after an external script, while that is still the current one.
const observer = new MutationObserver(noteRecords);

export function watchAdditions(): void {
  note([...document.querySelectorAll(FETCHING)]);
  observer.observe(document, { childList: true, subtree: true });
}

/** Credits what has been added since the last call to whoever is running now. */
export const noteAdditions = (): void => noteRecords(observer.takeRecords());

export const stopWatchingAdditions = (): void => observer.disconnect();

export function removeAdditions(isAllowed: (tag: HTMLScriptElement) => boolean): void {
  for (const [element, tag] of removable) {
    if (isAllowed(tag)) continue;
    removable.delete(element);
    // In another document, a script that is still on its way does not run.
    new Document().adoptNode(element);
    if (!element.matches('script,link')) continue;
    // As a gated tag, it is loaded again at the next consent.
    const gated = element.cloneNode() as HTMLElement;
    gated.dataset.consent = tag.dataset.consent;
    if (element.matches('link')) gated.dataset.href = sourceOf(element);
    // From the old one too: Turbo remembers the head's elements, and puts them back.
    for (const link of [element, gated]) link.removeAttribute('href');
    document.head.append(gated);
  }
}
