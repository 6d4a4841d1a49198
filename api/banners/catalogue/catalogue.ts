import type { CatalogueEntry } from '#contract/consent-services';
import { ADVERTISING } from './advertising';
import { ANALYTICS } from './analytics';
import { EMBEDS } from './embeds';
import { TOOLS } from './tools';

/**
 * Holds only what each entry's sources or the Open Cookie Database state
 * (https://github.com/jkwakman/Open-Cookie-Database); where they differ, the provider wins.
 * A list of cookies may be incomplete, and an empty one does not mean that the service sets none.
 */
export const CATALOGUE: CatalogueEntry[] = [...ANALYTICS, ...ADVERTISING, ...EMBEDS, ...TOOLS];
