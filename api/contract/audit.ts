import type { Role } from './roles';

const DATA_ACTIONS = {
  export_messages: 'Eksport wiadomości',
  export_person: 'Eksport danych osoby',
  export_receipts: 'Eksport potwierdzeń zgód',
  export_proof: 'Wydanie dowodu zgody',
  erase_person: 'Usunięcie danych osoby',
  shorten_retention: 'Skrócenie okresu przechowywania',
  restore_backup: 'Przywrócenie kopii zapasowej',
};

const PARTNER_ACTIONS = {
  add_origin: 'Dodanie adresu partnera',
  change_origin: 'Zmiana adresu partnera',
  remove_origin: 'Usunięcie adresu partnera',
  rename_partner: 'Zmiana nazwy partnera',
  remove_partner: 'Usunięcie partnera',
  publish_banner: 'Publikacja banera',
  start_scan: 'Uruchomienie skanu witryny',
  start_weekly_scan: 'Włączenie cotygodniowego skanu',
  end_weekly_scan: 'Wyłączenie cotygodniowego skanu',
};

const CONTENT_ACTIONS = {
  publish_content: 'Publikacja treści serwisu',
  erase_team_member: 'Usunięcie danych członka zespołu',
  publish_note: 'Publikacja wpisu w aktualnościach',
  withdraw_note: 'Wycofanie wpisu z aktualności',
  delete_note: 'Usunięcie wpisu z aktualności',
};

const ACCOUNT_ACTIONS = {
  add_account: 'Utworzenie konta',
  invite_account: 'Zaproszenie do panelu',
  remove_account: 'Usunięcie konta',
  change_role: 'Zmiana roli',
  change_email: 'Zmiana adresu e-mail',
  change_profile: 'Zmiana imienia, nazwiska lub podpisu',
  change_password: 'Zmiana hasła',
  issue_password_link: 'Wydanie linku do ustawienia hasła',
  use_password_link: 'Ustawienie hasła przez link',
  enable_second_factor: 'Włączenie weryfikacji dwuetapowej',
  replace_second_factor: 'Zmiana aplikacji uwierzytelniającej',
  disable_second_factor: 'Wyłączenie weryfikacji dwuetapowej',
  reset_second_factor: 'Zresetowanie weryfikacji dwuetapowej',
  renew_recovery_codes: 'Wydanie nowych kodów zapasowych',
  end_logins: 'Zakończenie sesji',
};

const LOGIN_ACTIONS = {
  login: 'Logowanie',
  login_with_recovery_code: 'Logowanie kodem zapasowym',
  wrong_password: 'Błędne hasło',
  wrong_code: 'Błędny kod weryfikacyjny',
};

/** Everything that the audit log records, in the words that staff read. */
export const AUDIT_ACTIONS = {
  ...DATA_ACTIONS,
  ...PARTNER_ACTIONS,
  ...CONTENT_ACTIONS,
  ...ACCOUNT_ACTIONS,
  ...LOGIN_ACTIONS,
};

export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** The parts of the log that can be listed alone. Logins far outnumber everything else. */
export const AUDIT_KINDS = {
  operations: {
    label: 'Wszystko poza logowaniami',
    actions: { ...DATA_ACTIONS, ...PARTNER_ACTIONS, ...CONTENT_ACTIONS, ...ACCOUNT_ACTIONS },
  },
  data: { label: 'Eksporty i usunięcia danych', actions: DATA_ACTIONS },
  partners: { label: 'Zmiany partnerów', actions: PARTNER_ACTIONS },
  accounts: { label: 'Zmiany kont', actions: ACCOUNT_ACTIONS },
  logins: { label: 'Logowania', actions: LOGIN_ACTIONS },
  all: { label: 'Wszystko', actions: AUDIT_ACTIONS },
};

export type AuditKind = keyof typeof AUDIT_KINDS;
export const AUDIT_KIND_NAMES = Object.keys(AUDIT_KINDS) as AuditKind[];

/** Who did what to how many records, and never whose records they were. */
export interface AuditEntry {
  action: AuditAction;
  /** A staff username, or `cli:` and the system user. Of a wrong guess, the account guessed at. */
  actor: string;
  count: number;
  /** The account or the partner that was changed. */
  subject?: string;
  /** The role that the account was given. */
  role?: Role;
}

export interface AuditView extends AuditEntry {
  id: string;
  at: string;
}

export interface AuditPage {
  entries: AuditView[];
  nextCursor: string | null;
}
