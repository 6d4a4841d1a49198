import { Readable } from 'node:stream';
import type { Filter } from 'mongodb';
import type { ExportFormat } from '#contract/panel-messages';
import { csvStream } from '#platform/csv';
import { readableCsv } from '#platform/csv-readable';
import type { MessageDocument } from './collections';
import { CSV_COLUMNS, csvRow } from './export-csv';
import { polishColumns } from './export-csv-pl';
import {
  NOT_EXPORTED,
  toExportRecord,
  type ExportRecord,
  type ProjectedMessage,
} from './export-record';
import type { EnquiryParts } from './parts';

async function* jsonArray(messages: AsyncIterable<ExportRecord>) {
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
  /** A channel in the words that staff read, for `csv-pl`. */
  channelLabel?: (channel: string) => string;
}

/** Leaves an audit entry, then streams the matching messages, newest first, in constant memory. */
export async function exportMessages(
  parts: EnquiryParts,
  { filter, format, actor, channelLabel = (channel) => channel }: ExportRequest,
): Promise<Readable> {
  const { database, deliveryRules } = parts;
  const ofOnePerson = typeof filter.emailKey === 'string';
  await parts.audit({
    action: ofOnePerson ? 'export_person' : 'export_messages',
    actor,
    count: await database.messages.countDocuments(filter),
  });
  const records = database.messages
    .find(filter, { batchSize: 200, allowDiskUse: true })
    .sort({ createdAt: -1, _id: -1 })
    .project<ProjectedMessage>(NOT_EXPORTED)
    .map((message) => toExportRecord(message, ofOnePerson));
  switch (format) {
    case 'csv':
      return csvStream(
        records.map((record) => csvRow(record, deliveryRules.channels)),
        CSV_COLUMNS,
      );
    case 'csv-pl':
      return readableCsv(records, polishColumns(channelLabel));
    case 'json':
      return Readable.from(jsonArray(records), { objectMode: false });
  }
}
