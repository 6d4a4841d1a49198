import { useEffect, useRef, type RefObject } from 'react';

/** For what takes the place of the control that had the focus. It runs after a dialog's clean-up. */
export function useFocusOnMount<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => target.current?.focus(), []);
  return target;
}
