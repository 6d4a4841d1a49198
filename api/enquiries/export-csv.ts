import { ADDED_FIELDS, ORIGINAL_FIELDS } from '#contract/contact-fields';
import type { HistoryEntry } from '#contract/stored-enquiry';
import { UTM_PARAMETERS } from '#contract/utm';
import type { Row } from '#platform/csv';
import type { ExportRecord } from './export-record';

// The format `csv`, for programs: stored names and codes, and times in UTC.

export const CSV_COLUMNS = [
  ['id', 'createdAt', ...ORIGINAL_FIELDS, 'status', 'lang'],
  ['origin', 'partner', 'page', 'campaign'],
  ['assignee', 'answeredAt', 'doneAt', 'expiresAt', 'noticeVersion', 'quarantine', 'deliveries'],
  ['notes', 'suspicion', 'reference', ...UTM_PARAMETERS],
  ['outcome', 'replies', 'history', 'policyVersion'],
  // Last, so that a spreadsheet which reads columns by position keeps working.
  ADDED_FIELDS,
].flat();

/** A step keeps its value in the field that its kind names. */
function historyLine(entry: HistoryEntry): string {
  const values: Partial<Record<HistoryEntry['kind'], string | boolean | null>> = entry;
  return `${entry.at.toISOString()} ${entry.actor ?? 'system'}: ${entry.kind} ${values[entry.kind] ?? 'none'}`;
}

export function csvRow(record: ExportRecord, channels: string[]): Row {
  const { _id, source, quarantine, suspicion, deliveries, notes, replies, history } = record;
  return {
    id: _id,
    ...record,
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
    replies: replies
      ?.map(
        ({ createdAt, author, delivery, text }) =>
          `${createdAt.toISOString()} ${author} (${delivery.state}): ${text}`,
      )
      .join('\n'),
    history: history?.map(historyLine).join('\n'),
  };
}
