import type { Language } from '#contract/language';
import type { ListedNote } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import type { Person } from '../content/proof-lists';

/** Nobody, if the note is the firm's own or its author has left the team. */
export function authorOf(
  { author = '' }: ListedNote,
  lang: Language,
  settings: SiteSettings,
): Person | undefined {
  const describedIn = (edition: Language) => editionOf(settings, edition).pages.team.people[author];
  const other = describedIn(lang === 'pl' ? 'en' : 'pl');
  // A person who is described in one language alone still has a name in both.
  return describedIn(lang) ?? (other && { ...other, role: '', photo: '' });
}
