import type { FileCollections } from '../../files/collections';
import { publishNote, saveDraft, type NewsParts } from '../../news/write';
import { FILES_PATH } from '#contract/files';
import { slugOf, type Note, type NoteText } from '#contract/news';
import { warsawDay } from '#platform/time';
import { addDays } from '#platform/warsaw-days';
import { barChart } from './demo-pictures';
import { SAMPLE_AUTHOR, storeSample } from './demo-proof';

const SHORT_BODY = 'To przykład. Własny wpis dodasz w panelu, na ekranie **Treść**.';

const text = (title: string, lead: string, body = SHORT_BODY): NoteText => ({
  slug: slugOf(title),
  title,
  lead,
  body,
});

const fullBody = (picture: string): string => `${SHORT_BODY} Tekst można też wkleić z Worda.

## Śródtytuł i lista

- Pierwszy punkt
- Drugi punkt, z [linkiem do strony usługi](/uslugi/nis2)

## Tabela i obraz

| Element | Po wklejeniu z Worda |
| --- | --- |
| Nagłówki, listy, linki, tabele i obrazy | Zostają |
| Czcionki i kolory | Znikają |

![Przykładowy wykres słupkowy bez danych](${FILES_PATH}${picture})`;

/** A note with every kind of content, an event, a short one, a scheduled one and a draft. */
export async function seedDemoNews(
  parts: NewsParts & { database: FileCollections },
  by: string,
): Promise<void> {
  const inDays = (days: number) => addDays(warsawDay(new Date()), days);
  const picture = await storeSample(parts.database, await barChart());
  const notes: Note[] = [
    {
      ...{ date: inDays(-2), author: SAMPLE_AUTHOR, service: 'nis2' },
      pl: text(
        'Przykład: wpis z listą, tabelą i obrazem',
        'Tak wygląda dłuższy wpis. Ten wstęp widać także na liście, w kanale RSS i w wyszukiwarkach.',
        fullBody(picture),
      ),
      en: text(
        'Sample: a note in both languages',
        'The English version is optional. Without it, a note shows in Polish alone.',
        'This is a sample. Write your own in the panel, on the **Treść** screen.',
      ),
    },
    {
      ...{ date: inDays(-9), service: 'training' },
      event: {
        startsAt: `${inDays(21)}T10:00`,
        registrationUrl: 'https://zapisy.example/',
        place: '',
      },
      pl: text(
        'Przykład: zapowiedź wydarzenia',
        'To wydarzenie się nie odbędzie. Pokazuje, jak wyglądają termin i link do zapisów.',
      ),
    },
    {
      date: inDays(-30),
      pl: text(
        'Przykład: krótka wiadomość',
        'Wpis bez autora i usługi jest podpisany nazwą firmy.',
      ),
    },
    { date: inDays(7), pl: text('Przykład: wpis zaplanowany', 'Ukaże się sam, w wybranym dniu.') },
  ];
  for (const [index, note] of notes.entries())
    await publishNote(parts, { id: `przyklad-${index + 1}`, by }, note);
  const draft = { date: inDays(0), pl: text('Przykład: szkic', 'Widać go tylko w panelu.') };
  await saveDraft(parts, { id: 'przyklad-szkic', by }, draft);
}
