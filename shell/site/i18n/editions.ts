import type { Language } from '#contract/language';
import type { Edition } from './edition';
import * as en from './en/index';
import * as pl from './pl/index';

export const EDITIONS: Record<Language, Edition> = { pl, en };
