import type { Language } from '#contract/language';
import type { ListedNote } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import type { Person } from '../content/proof-lists';
import type { SectionCopy } from '../sections/copy';

/** Nobody, if the note is the firm's own or its author has left the team. */
export function authorOf(
  { author = '' }: ListedNote,
  lang: Language,
  settings: SiteSettings,
): Person | undefined {
  function describedIn(edition: Language): Person | undefined {
    const { hidden, people }: SectionCopy & { people: Record<string, Person> } = editionOf(
      settings,
      edition,
    ).pages.team;
    return hidden ? undefined : people[author];
  }
  const other = describedIn(lang === 'pl' ? 'en' : 'pl');
  // A person who is described in one language alone still has a name in both.
  return describedIn(lang) ?? (other && { ...other, role: '', photo: '' });
}
