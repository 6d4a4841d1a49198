import { createContext, useContext } from 'react';
import type { SiteSettings } from '../../api/contract/site';
import type { Route } from './routes';

export interface Site extends SiteSettings {
  /** The page on screen. */
  route: Route;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite() was called outside <App>');
  return site;
}
