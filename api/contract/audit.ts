/** Everything that the audit log records, in the words that staff read. */
export const AUDIT_ACTIONS = {
  export_messages: 'Eksport wiadomości',
  export_person: 'Eksport danych osoby',
  export_receipts: 'Eksport potwierdzeń zgód',
  erase_person: 'Usunięcie danych osoby',
  add_origin: 'Dodanie adresu partnera',
  remove_origin: 'Usunięcie adresu partnera',
  rename_partner: 'Zmiana nazwy partnera',
  remove_partner: 'Usunięcie partnera',
};

/** Who did what to how many records, and never whose records they were. */
export interface AuditEntry {
  action: keyof typeof AUDIT_ACTIONS;
  /** A staff username, or `cli:` and the system user. */
  actor: string;
  count: number;
  /** The account or the partner that was changed. */
  subject?: string;
}

export interface AuditView extends AuditEntry {
  id: string;
  at: string;
}

export interface AuditPage {
  entries: AuditView[];
  nextCursor: string | null;
}
