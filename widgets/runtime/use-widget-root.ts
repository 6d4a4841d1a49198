import { useLayoutEffect, useRef, type RefObject } from 'react';
import { adoptStyles } from './adopt-styles';
import { keepReadable } from './keep-readable';
import { shieldEvents } from './shield-events';
import base from './base.css?inline';
import tokens from '../design/tokens.css?inline';

/** Gives the ref for a widget's root, and fits that root to its page before the first paint. */
export function useWidgetRoot<Root extends HTMLElement>(
  css: string,
  theme: string | undefined,
): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    if (!root.current?.isConnected) return;
    adoptStyles(root.current, tokens + base);
    adoptStyles(root.current, css);
  });
  useLayoutEffect(() => {
    shieldEvents();
    return root.current ? keepReadable(root.current) : undefined;
  }, [theme]);
  return root;
}
