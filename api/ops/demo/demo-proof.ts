// A team, certificates and references whose every line says that it is a sample.
import type { FileCollections } from '../../files/collections';
import { prepareUpload, type Upload } from '../../files/prepare-upload';
import { storeFile } from '../../files/store';
import type { Edits } from '#contract/content';
import { CERTIFICATES, PEOPLE, REFERENCES } from '#contract/proof';
import { warsawDay } from '#platform/time';
import { addDays } from '#platform/warsaw-days';
import { samplePdf, silhouette } from './demo-pictures';

/** A text in Polish and English, or a value. */
type Fields = Record<string, [pl: string, en: string] | string>;

export const SAMPLE_AUTHOR = 'new-0';

export async function storeSample(database: FileCollections, upload: Upload): Promise<string> {
  const prepared = await prepareUpload(upload);
  if ('refusal' in prepared) throw new Error(prepared.refusal);
  return storeFile(database, prepared);
}

function editsAdding(list: string, items: Fields[]): Edits {
  const slots = items.flatMap((fields, index) => {
    const key = `${list}.new-${index}`;
    const filled = Object.entries(fields).flatMap(([name, field]) =>
      typeof field === 'string'
        ? [[`value:${key}.${name}`, field]]
        : [
            [`pl:${key}.${name}`, field[0]],
            [`en:${key}.${name}`, field[1]],
          ],
    );
    return [[`state:${key}`, 'shown'], ...filled];
  });
  return Object.fromEntries(slots.map(([slot, value]) => [slot, { value, ours: '' }])) as Edits;
}

const person = (letter: string, services: string, photo?: string): Fields => ({
  name: `Osoba Przykładowa ${letter}`,
  role: ['Przykładowe stanowisko', 'Sample role'],
  bio: [
    'To nie jest prawdziwa osoba. Tu wpiszesz kilka zdań o jej doświadczeniu i o tym, czym zajmuje się w projektach.',
    'This is not a real person. A few lines about their experience and their part in a project go here.',
  ],
  qualifications: [
    'Przykładowy certyfikat; Przykładowe uprawnienie',
    'Sample certificate; Sample licence',
  ],
  services,
  ...(photo && {
    photo,
    photoDescription: [
      'Przykładowa sylwetka w miejscu zdjęcia',
      'A sample outline in place of a photograph',
    ],
  }),
});

const reference = (client: [string, string], service: string): Fields => ({
  client,
  service,
  featured: 'yes',
  problem: [
    'To nie jest prawdziwy klient. Tu opiszesz w dwóch zdaniach, z czym się do Was zgłosił.',
    'This is not a real client. Two sentences about what they came to you with go here.',
  ],
  result: [
    'Tu napiszesz, co się zmieniło po projekcie, najlepiej z liczbą lub terminem.',
    'What changed after the project goes here, best with a figure or a date.',
  ],
});

export async function sampleProof(database: FileCollections): Promise<Edits> {
  const inDays = (days: number) => addDays(warsawDay(new Date()), days);
  const pdf = await storeSample(database, samplePdf());
  const photo = async (ground: string) => storeSample(database, await silhouette(ground));
  return {
    ...editsAdding(PEOPLE, [
      person('A', 'nis2 audit', await photo('#8093c4')),
      person('B', 'rodo ai-act training', await photo('#b0a48c')),
      person('C', 'c-uas'),
    ]),
    ...editsAdding(CERTIFICATES, [
      {
        title: ['Przykładowy certyfikat', 'Sample certificate'],
        details: ['Przykładowy zakres, nr 000/00', 'Sample scope, no. 000/00'],
        issuer: 'Przykładowy wystawca',
        validUntil: inDays(400),
        file: pdf,
        register: 'https://rejestr.example/000',
      },
      {
        title: ['Przykładowe uprawnienie', 'Sample licence'],
        issuer: 'Przykładowy urząd',
        validUntil: inDays(30),
        register: 'https://rejestr.example/001',
      },
    ]),
    ...editsAdding(REFERENCES, [
      {
        ...reference(['Przykładowy klient z nazwą', 'A sample client, named'], 'nis2'),
        quote: [
          'Tu pojawi się cytat z listu klienta.',
          "A sentence from the client's letter goes here.",
        ],
        quoteBy: ['Przykładowy autor cytatu', 'Sample author of the quotation'],
        letter: pdf,
      },
      reference(
        ['Przykładowy klient opisany bez nazwy', 'A sample client, described with no name'],
        'c-uas',
      ),
    ]),
  };
}
