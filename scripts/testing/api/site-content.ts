import { parseConfig } from '#api/app/config';
import { siteBrand } from '#api/web/site-brand';
import { applyTyped } from '#contract/content-edits';
import { resolveContent } from '#contract/content-tree';
import { NO_NEWS } from '#contract/news';
import { editionOf, outlineFor } from '#shell/site/content/edition';

const config = parseConfig({ PUBLIC_URL: 'https://reduta.example' });

export const settingsWith = (edits = {}) => ({
  ...config,
  brand: siteBrand(config.brand),
  today: '2027-01-04',
  content: { edits, legalDates: {} },
  news: NO_NEWS,
});

export const OUTLINE = outlineFor(settingsWith());

export const asChanges = (typed) => Object.entries(typed).map(([slot, value]) => ({ slot, value }));

/** The content after typing `{ slot: text }`. */
export const contentWith = (typed = {}) =>
  resolveContent(OUTLINE, applyTyped(OUTLINE, {}, asChanges(typed)).edits);

export const editionWith = (typed = {}, lang = 'pl') =>
  editionOf(settingsWith(contentWith(typed).edits), lang);
