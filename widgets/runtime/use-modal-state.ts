import { useLayoutEffect, useState } from 'react';

/** What `read` says about the page, read again whenever a modal may have opened or closed. */
export function useModalState<State>(read: (() => State) | undefined): State | undefined {
  const [state, setState] = useState<State>();
  useLayoutEffect(() => {
    const update = () => setState(read?.());
    update();
    if (!read) return;
    const observer = new MutationObserver(update);
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ['open', 'inert', 'data-aria-hidden', 'class', 'style'],
    });
    addEventListener('focusin', update);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', update);
    };
  }, [read]);
  return state;
}
