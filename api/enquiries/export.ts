import { Readable } from 'node:stream';
import type { Filter } from 'mongodb';
import { ADDED_FIELDS, ORIGINAL_FIELDS } from '../contract/contact-fields';
import type { ExportFormat } from '../contract/panel-messages';
import { UTM_PARAMETERS } from '../contract/utm';
import { csvStream } from '../platform/csv';
import type { MessageDocument } from './collections';
import type { EnquiryParts } from './parts';

/** Each is derived from a field that is exported. */
const LOOKUP_KEYS = { emailKey: 0, spamKeys: 0, searchTerms: 0, idempotency: 0 };

type Exported = Omit<MessageDocument, keyof typeof LOOKUP_KEYS>;

const CSV_COLUMNS = [
  [
    'id',
    'createdAt',
    ...ORIGINAL_FIELDS,
    'status',
    'lang',
    'origin',
    'partner',
    'page',
    'campaign',
  ],
  ['assignee', 'answeredAt', 'doneAt', 'expiresAt', 'noticeVersion', 'quarantine', 'deliveries'],
  ['notes', 'suspicion', 'reference', ...UTM_PARAMETERS],
  // Last, so that a spreadsheet which reads columns by position keeps working.
  ADDED_FIELDS,
].flat();

async function* csvRows(messages: AsyncIterable<Exported>, channels: string[]) {
  for await (const {
    _id,
    source,
    quarantine,
    suspicion,
    deliveries,
    notes,
    ...fields
  } of messages) {
    yield {
      id: _id,
      ...fields,
      ...source,
      quarantine: quarantine?.reasons.join(', '),
      suspicion: suspicion?.join(', '),
      deliveries: channels
        .filter((channel) => deliveries[channel])
        .map((channel) => `${channel}: ${deliveries[channel]?.state}`)
        .join(', '),
      notes: notes
        ?.map(({ createdAt, author, text }) => `${createdAt.toISOString()} ${author}: ${text}`)
        .join('\n'),
    };
  }
}

async function* jsonArray(messages: AsyncIterable<Exported>) {
  let separator = '';
  yield '[';
  for await (const { _id, ...fields } of messages) {
    yield `${separator}\n${JSON.stringify({ id: _id, ...fields })}`;
    separator = ',';
  }
  yield '\n]\n';
}

interface ExportRequest {
  filter: Filter<MessageDocument>;
  format: ExportFormat;
  actor: string;
}

/** Leaves an audit entry, then streams the matching messages, newest first, in constant memory. */
export async function exportMessages(
  parts: EnquiryParts,
  { filter, format, actor }: ExportRequest,
): Promise<Readable> {
  const { database, deliveryRules } = parts;
  const action = typeof filter.emailKey === 'string' ? 'export_person' : 'export_messages';
  await parts.audit({
    action,
    actor,
    count: await database.messages.countDocuments(filter),
  });
  const messages = database.messages
    .find(filter, { batchSize: 200, allowDiskUse: true })
    .sort({ createdAt: -1, _id: -1 })
    .project<Exported>(LOOKUP_KEYS);
  return format === 'csv'
    ? csvStream(csvRows(messages, deliveryRules.channels), CSV_COLUMNS)
    : Readable.from(jsonArray(messages), { objectMode: false });
}
