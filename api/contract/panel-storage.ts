/** A shorter RETENTION_HANDLED_DAYS that waits for someone to confirm it. */
export interface Shortening {
  fromDays: number;
  toDays: number;
  /** The done messages that would go earlier than the panel has said. */
  affected: number;
  /** Those of them that would go at once. */
  dueNow: number;
}

export interface StorageView {
  lastBackupAt: string | null;
  /** False under BACKUP_DIR=off. */
  backsUpDaily: boolean;
  /** The period in force. */
  handledDays: number;
  shortening: Shortening | null;
}
