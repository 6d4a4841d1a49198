import { useSyncExternalStore, type ComponentType } from 'react';
import { pageLanguage } from '../../runtime/page-language';
import type { WidgetProps } from '../props';

/** Where the API is, unless a host says otherwise. Never the origin of the host's own page. */
const REMOTE_ORIGIN = new URL(import.meta.url).origin;

function watchPageLanguage(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  return () => observer.disconnect();
}

/** A widget as a host gets it, with the defaults of `api` and `lang` filled in. */
export function asRemote<Props extends WidgetProps>(
  Widget: ComponentType<Props & { api: string }>,
): ComponentType<Props> {
  function Remote(props: Props) {
    // That of <html>: a component has no element until it has been drawn.
    const read = () => (props.pageLang && pageLanguage(document.body)) || props.lang;
    const lang = useSyncExternalStore(watchPageLanguage, read, () => props.lang);
    return <Widget {...props} lang={lang} api={props.api ?? REMOTE_ORIGIN} />;
  }
  // The federation plugin hands over a bare component, where `React.lazy` wants a module.
  return Object.assign(Remote, { default: Remote });
}
