import { useEffect, useEffectEvent } from 'react';

/** Listens to the window for each of `types`, separated by spaces, while the component is mounted. */
export function useWindowEvent(types: string, listener: (event: Event) => unknown): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of types.split(' '))
      addEventListener(type, (event) => onEvent(event), { signal });
    return () => listening.abort();
  }, [types]);
}

export function useMediaChange(query: string, listener: () => void): void {
  const onChange = useEffectEvent(listener);
  useEffect(() => {
    const media = Object.assign(matchMedia(query), { onchange: () => onChange() });
    return () => void Object.assign(media, { onchange: null });
  }, [query]);
}
