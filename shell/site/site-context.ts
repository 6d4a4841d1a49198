import { createContext, useContext } from 'react';
import type { SiteSettings } from '#contract/site';
import type { Edition } from './content/edition';
import type { Person } from './content/proof-lists';
import type { HeaderProps } from './layout/header';
import type { Route } from './routes';

export interface SiteContextValue extends SiteSettings {
  /** The page being rendered. */
  route: Route;
  edition: Edition;
  /** Who signs the page's note. */
  author?: Person;
  header: HeaderProps;
  /** The markup of the page's contact form, which is an island. */
  formHtml: string;
}

export const SiteContext = createContext<SiteContextValue | null>(null);

export function useSite(): SiteContextValue {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite() was called outside <App>');
  return site;
}

/** The copy and the typography of the page's language. */
export function useEdition(): Edition {
  return useSite().edition;
}
