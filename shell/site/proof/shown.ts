// What visitors see of the team, the certificates and the references.
import { hasExpired } from '#contract/proof';
import type { SiteSettings } from '#contract/site';
import { editionOf, type Edition } from '../content/edition';
import type { Certificate, Person, Reference } from '../content/proof-lists';
import type { SectionCopy } from '../sections/copy';

const itemsOf = <Item>({ hidden }: SectionCopy, items: Record<string, Item>): Item[] =>
  hidden ? [] : Object.values(items);

export const peopleOf = ({ pages: { team } }: Edition): Person[] => itemsOf(team, team.people);

export const referencesOf = ({ pages: { references } }: Edition): Reference[] =>
  itemsOf(references, references.cases);

export const certificatesOf = (
  { pages: { certificates } }: Edition,
  today: string,
): Certificate[] =>
  itemsOf(certificates, certificates.documents).filter(
    ({ validUntil }) => !hasExpired(validUntil, today),
  );

export function filesShown(settings: SiteSettings): string[] {
  return settings.languages.flatMap((lang) => {
    const edition = editionOf(settings, lang);
    return [
      ...peopleOf(edition).map(({ photo }) => photo),
      ...certificatesOf(edition, settings.today).map(({ file }) => file),
      ...referencesOf(edition).map(({ letter }) => letter),
      ...settings.news[lang].flatMap(({ note }) => note.files),
    ];
  });
}
