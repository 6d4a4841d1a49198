// The lists that ship empty, because only the firm can fill them, and the fields of their items.
// The labels are what the owner reads in the panel.
import type { ContentNode, GroupNode, TextNode, ValueNode, ValueType } from '#contract/content';
import { CERTIFICATES, PEOPLE, REFERENCES } from '#contract/proof';

/** As pages get them. A field that is not filled is empty. */
export type Person = Record<
  'name' | 'role' | 'bio' | 'qualifications' | 'photo' | 'photoDescription' | 'services',
  string
>;
export type Certificate = Record<
  'title' | 'details' | 'issuer' | 'validUntil' | 'file' | 'register',
  string
>;
export type Reference = Record<
  'client' | 'problem' | 'result' | 'quote' | 'quoteBy' | 'service' | 'featured' | 'letter',
  string
>;

type More = Pick<TextNode, 'hint' | 'optional' | 'neededWith' | 'neededWithout'>;
const OPTIONAL = { optional: true };

const text = (kind: TextNode['kind'], label: string, maxLength: number, more?: More): TextNode => ({
  ...{ kind, key: '', name: '', label, maxLength, ours: { pl: '', en: '' } },
  ...more,
});
const value = (type: ValueType, label: string, more?: More): ValueNode => ({
  ...{ kind: 'value', key: '', name: '', label, type, ours: '' },
  ...more,
});

function listOf<Item>(
  label: string,
  maxItems: number,
  fields: Record<keyof Item, ContentNode>,
): GroupNode['list'] {
  const children = Object.entries<ContentNode>(fields).map(([name, field]) => ({ ...field, name }));
  const blank: GroupNode = { kind: 'group', key: '', name: 'new', label, hideable: true, children };
  return { maxItems, blanks: [blank], ofRecords: true };
}

export const PROOF_LISTS: Partial<Record<string, GroupNode['list']>> = {
  [PEOPLE]: listOf<Person>('Osoba', 40, {
    name: value('name', 'Imię i nazwisko'),
    role: text('plain', 'Stanowisko', 80),
    photo: value('picture', 'Zdjęcie', OPTIONAL),
    photoDescription: text('plain', 'Opis zdjęcia', 150, {
      ...OPTIONAL,
      neededWith: 'photo',
      hint: 'Dla osób, które go nie widzą.',
    }),
    bio: text('rich', 'Kilka zdań', 500, OPTIONAL),
    qualifications: text('plain', 'Kwalifikacje', 300, {
      ...OPTIONAL,
      hint: 'Oddziel je średnikami.',
    }),
    services: value('services', 'Prowadzi usługi', {
      ...OPTIONAL,
      hint: 'Osoba pojawi się przy formularzu na stronach tych usług.',
    }),
  }),
  [CERTIFICATES]: listOf<Certificate>('Certyfikat', 40, {
    title: text('plain', 'Nazwa', 120),
    details: text('plain', 'Zakres lub numer', 200, OPTIONAL),
    issuer: value('name', 'Wystawca'),
    validUntil: value('date', 'Ważny do', {
      ...OPTIONAL,
      hint: 'Po tym dniu sam zniknie ze strony. Bez daty pokażemy go jako bezterminowy.',
    }),
    file: value('pdf', 'Plik PDF', { ...OPTIONAL, neededWithout: 'register' }),
    register: value('address', 'Link do rejestru', OPTIONAL),
  }),
  [REFERENCES]: listOf<Reference>('Referencja', 60, {
    client: text('plain', 'Klient', 120, {
      hint: 'Nazwa, jeśli klient się zgodził, albo opis bez nazwy.',
    }),
    service: value('service', 'Usługa'),
    featured: value('flag', 'Strona główna', {
      ...OPTIONAL,
      hint: 'Pierwsze trzy referencje widać od razu, a kolejne po rozwinięciu.',
    }),
    problem: text('rich', 'Problem', 500),
    result: text('rich', 'Rezultat', 500),
    quote: text('plain', 'Cytat', 400, OPTIONAL),
    quoteBy: text('plain', 'Autor cytatu', 100, OPTIONAL),
    letter: value('pdf', 'List referencyjny (PDF)', OPTIONAL),
  }),
};
