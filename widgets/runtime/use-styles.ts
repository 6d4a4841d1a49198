import { useLayoutEffect, useRef, type RefObject } from 'react';
import { adoptStyles } from './adopt-styles';
import base from './base.css?inline';
import tokens from '../design/tokens.css?inline';

/** Gives the ref for a widget's root, and styles that root before its first paint. */
export function useStyles<Root extends HTMLElement>(css: string): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    if (!root.current?.isConnected) return;
    adoptStyles(root.current, tokens + base);
    adoptStyles(root.current, css);
  });
  return root;
}
