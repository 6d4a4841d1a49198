import type { Language } from '#contract/language';

/** By the nearest `lang` above an element, across shadow roots. One that we lack gives English. */
export function pageLanguage(element: Element): Language | undefined {
  const above = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  const tag = above?.getAttribute('lang');
  if (!tag) return above && pageLanguage(above);
  return /^\s*pl(?![a-z])/i.test(tag) ? 'pl' : 'en';
}
