import { useSyncExternalStore } from 'react';
import type { Language } from '../../../api/contract/language';
import { pageLanguage } from '../../runtime/page-language';
import type { WidgetProps } from '../props';

function watchPageLanguage(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  return () => observer.disconnect();
}

/** With `pageLang`, that of `<html>`: a component has no element until it has been drawn. */
export function useLanguage({ lang, pageLang }: WidgetProps): Language | undefined {
  const read = () => (pageLang && pageLanguage(document.body)) || lang;
  return useSyncExternalStore(watchPageLanguage, read, () => lang);
}
