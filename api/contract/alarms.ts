import type { Shortening } from './panel-storage';

export const LATE_MAIL_MINUTES = 15;

/** Trouble that shows only as a request is served. A null partner is our own site. */
export type Incident =
  | { kind: 'untrusted_proxy' }
  | { kind: 'refused_receipts' | 'unstored_wordings'; partner: string | null };

export type RecordIncident = (incident: Incident) => void;

/** How long its alarm lasts after the last time. Lost evidence must still show the next morning. */
export const INCIDENT_MINUTES: Record<Incident['kind'], number> = {
  untrusted_proxy: 15,
  refused_receipts: 24 * 60,
  unstored_wordings: 24 * 60,
};

/** Trouble that an operator must mend. The log, `doctor` and the panel all show the same list. */
export type Alarm =
  | Incident
  | { kind: 'late_mail'; count: number }
  | { kind: 'late_reply'; count: number }
  | { kind: 'stuck_worker'; channel: string; label: string }
  | { kind: 'failed_backup'; reason: string }
  | { kind: 'missing_backup'; lastAt: string }
  | { kind: 'unrestored_backup'; file: string }
  | ({ kind: 'unconfirmed_retention' } & Shortening)
  | { kind: 'low_disk'; freeMegabytes: number }
  | { kind: 'stalled_writes' };

export interface AlarmsView {
  alarms: Alarm[];
}
