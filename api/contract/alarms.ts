export const LATE_MAIL_MINUTES = 15;

/** Trouble that an operator must mend. The log, `doctor` and the panel all show the same list. */
export type Alarm =
  | { kind: 'late_mail'; count: number }
  | { kind: 'late_reply'; count: number }
  | { kind: 'stuck_worker'; channel: string; label: string }
  | { kind: 'low_disk'; freeMegabytes: number }
  | { kind: 'stalled_writes' };

export interface AlarmsView {
  alarms: Alarm[];
}
