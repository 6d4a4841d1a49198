import type { ContentCollections } from '../../content/collections';
import type { FileCollections } from '../../files/collections';
import type { Edits } from '#contract/content';
import { DAY, fromNow } from '#platform/time';
import { sampleProof } from './demo-proof';

const QUESTION = 'contact.faq.questions.new-demo';

const added = (value: string) => ({ value, ours: '' });

const PUBLISHED: Edits = {
  [`state:${QUESTION}`]: added('shown'),
  [`pl:${QUESTION}.question`]: added('Przykład: czy to pytanie dodano w panelu?'),
  [`pl:${QUESTION}.answer`]: added(
    'Tak, na ekranie **Treść**. Tam też można je zmienić lub usunąć.',
  ),
  [`en:${QUESTION}.question`]: added('Sample: was this question added in the panel?'),
  [`en:${QUESTION}.answer`]: added(
    'Yes, on the **Treść** screen. It can be changed or removed there too.',
  ),
};

/** One version for the history, and a change that waits in the draft. */
export async function seedDemoContent(
  database: ContentCollections & FileCollections,
  username: string,
): Promise<void> {
  const edits = { ...PUBLISHED, ...(await sampleProof(database)) };
  await database.contentVersions.insertOne({
    _id: fromNow(-2 * DAY).toISOString(),
    edits,
    legalVersions: {},
    publishedBy: username,
    changes: Object.keys(edits).length,
    parts: ['contact', 'team', 'certificates', 'references'],
  });
  const reworded = { edit: added('Przykład: czy to pytanie zmieniono w szkicu?'), by: username };
  await database.contentDraft.insertOne({
    _id: 'draft',
    revision: 1,
    changes: { [`pl:${QUESTION}.question`]: reworded },
  });
}
