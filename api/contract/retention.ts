// The code enforces these periods and the legal pages quote them, so they cannot drift apart.

export const MESSAGE_MAX_MONTHS = 24;
/** How long before those months end staff are warned about an enquiry that is still open. */
export const EXPIRY_WARNING_DAYS = 30;
export const SPAM_DAYS = 30;
export const CONSENT_RECEIPT_MONTHS = 24;
export const CONSENT_VALID_MONTHS = 12;
export const THEME_MONTHS = 12;
export const TOAST_COUNT_MONTHS = 24;
export const REFUSED_ORIGIN_DAYS = 30;
export const RATE_LIMIT_WINDOW_MINUTES = 10;
/** How long a keyed hash of a recipient counts towards the cap on confirmation mail. */
export const CONFIRMATION_CAP_HOURS = 24;
export const STAFF_SESSION_HOURS = 12;
/** How long a browser that has logged in is told from a stranger's. */
export const KNOWN_BROWSER_DAYS = 30;
export const PASSWORD_LINK_HOURS = 48;
/** How long a wrong second-factor code counts against its account. */
export const CODE_LIMIT_HOURS = 24;
export const AUDIT_LOG_MONTHS = 24;
export const SCAN_DAYS = 180;
export const BACKUP_DAYS = 30;
/** As long as a message could be restored from an old backup. */
export const DELETION_RECORD_MONTHS = MESSAGE_MAX_MONTHS;
/** From when a newer one replaced it: as long as a message may cite its privacy policy. */
export const CONTENT_VERSION_MONTHS = MESSAGE_MAX_MONTHS;
/** From when nothing mentions an uploaded file: no page, draft, note or old version. */
export const UNUSED_FILE_DAYS = 7;
export const SERVER_LOG_DAYS = 90;
