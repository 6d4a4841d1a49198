export const OPTIONAL_CATEGORIES = ['functional', 'analytics', 'marketing'] as const;

export type OptionalCategory = (typeof OPTIONAL_CATEGORIES)[number];
export type ConsentCategory = 'necessary' | OptionalCategory;
export type ConsentCategories = { necessary: true } & Record<OptionalCategory, boolean>;

/** Exactly what `localStorage.cookieConsent` holds. */
export type ConsentRecord = ConsentCategories & { timestamp: string };

/** The body of `POST /api/consent`. The server adds the origin and its own time. */
export interface ConsentReceipt {
  /** Made by the browser, new for each choice: 8 to 64 of `A-Z a-z 0-9 _ -`. */
  id: string;
  categories: ConsentCategories;
  /** The banner's `revision` attribute: a whole number, 1 by default. */
  revision: number;
  /** Whether the browser sent Global Privacy Control. */
  gpc: boolean;
  /** When the choice was made; a receipt may arrive much later. */
  timestamp: string;
}
