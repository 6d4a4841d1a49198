// Everything that the server keeps. Whatever starts storing something new adds it here.
// The software enforces what this file says, so the owner cannot edit it.
import { CONTACT_FIELDS, FIELDS, type ContactField } from '#contract/contact-fields';
import { listOf } from '#contract/sentences';
import * as retention from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { days, hours, minutes, months } from './periods';

/** Each form field as it reads in a list that follows "your". */
const FIELD_WORDS: Record<ContactField, string> = {
  firstName: 'first name',
  lastName: 'last name',
  email: 'email address',
  company: 'company name',
  service: 'chosen service',
  message: 'message',
};

function listFields(optional: boolean): string {
  const names = CONTACT_FIELDS.filter((name) => Boolean(FIELDS[name].optional) === optional);
  return listOf(
    names.map((name) => FIELD_WORDS[name]),
    'en',
  );
}

export const MESSAGE_CONTENTS = {
  entries: [
    `your ${listFields(false)}, as well as your ${listFields(true)} if you give them;`,
    'the date it was sent, the language of the form, the version of the privacy notice shown below it and the version of the privacy policy;',
    "the source: the address of the website with the form, the partner's name, the partner's reference for the enquiry, the path of the page and the campaign label;",
    'the UTM parameters (utm_source, utm_medium and utm_campaign), if the link that brought you to the website contained them. We read them from the addresses you opened in the same tab on the website that shows the form, and store them only once you send the message;',
    "the status of the enquiry, the dates of our reply, of closure and of our last action, the person handling it, our notes, the spam filter's result and the delivery status of notifications;",
    "the text of our replies, with their author's signature and their delivery status, the outcome of the enquiry and its history: who took it on, reassigned it or changed its status, and when. We delete these together with the message;",
    'the words from the message, notes and replies that we need to search for the enquiry, and cryptographic hashes. The hashes stop a message being stored twice and let us recognise both content sent in bulk and the address of a sender whose message was marked as spam.',
  ],
};

export const NO_DEVICE_DATA =
  'We do not store your IP address or browser details with the message. The form does not ask for a phone number.';

export const SERVER_LOGS = `Our proxy server logs the IP address, time, method and path of each request, the status code and size of the response and, if an error occurs, its details. These logs serve to protect the site. We keep them for ${days(retention.SERVER_LOG_DAYS)}. The application's own log contains no personal data.`;

export const MESSAGE_RETENTION = `We keep your message until the enquiry has been dealt with and for {retention.handledDays} {day|days} after it is closed, unless you withdraw your consent sooner. If we return to a closed enquiry, for example to reply to you or add a note, that period runs from the last such action. In total we keep the message for no more than ${months(retention.MESSAGE_MAX_MONTHS)} after we receive it. A message classed as spam is held in quarantine for ${days(retention.SPAM_DAYS)} from then, or from our last action on it. If a member of our staff marks it as spam, further messages from the same address or with the same content may be labelled as suspect or quarantined during that period.`;

export const BACKUPS = `Messages and technical records are deleted from the database automatically when their retention period ends. Deleted data, including data erased at your request, may remain in backups for a further ${days(retention.BACKUP_DAYS)}.`;

export const TECHNICAL_RECORDS = {
  head: ['Record', 'Contents', 'Retention period'],
  rows: [
    [
      'Receipt for a cookie choice',
      "A random identifier, the identifier of the previous receipt from the same browser, the categories and services chosen, the button pressed and the screen it was on, the language, the banner version or a hash of its wording, the Global Privacy Control signal, the time, the website address and the partner's name. No IP address or browser details.",
      months(retention.CONSENT_RECEIPT_MONTHS),
    ],
    [
      'Cookie banner wording',
      "The words shown when the choice was made, the website address and the partner's name. No visitor data.",
      'As long as the receipts that refer to it',
    ],
    [
      "Partner's banner",
      'The published versions of the banner (settings, wording and list of services), the time of publication, the name of the account that published them and the draft of the next version. No visitor data.',
      `Until the partner is deleted; versions for a further ${months(retention.CONSENT_RECEIPT_MONTHS)}`,
    ],
    [
      "Scan of a partner's website",
      "The addresses of the pages scanned and the requests detected, the names of cookies and keys (without their values), extracts of the page's code, a screenshot and the time of the scan. Our own browser runs the scan, so it includes no visitor data.",
      `${days(retention.SCAN_DAYS)} or until the partner is deleted`,
    ],
    [
      'Scan schedule',
      "The address of the partner's website, when the next scan is due and the name of the staff account that turned it on.",
      'Until the scan is turned off or the partner is deleted',
    ],
    [
      'Request rate limit',
      'A counter and a hash of the IP address made with a secret key. The address itself is not stored in the database. We count refused requests and staff sign-in attempts in the same way.',
      minutes(retention.RATE_LIMIT_WINDOW_MINUTES),
    ],
    [
      'Confirmation email limit',
      'A hash of the email address made with a secret key, and the identifiers of the messages confirmed. It protects your inbox against misuse of the form. We keep a separate count of all confirmations sent, which holds only message identifiers.',
      hours(retention.CONFIRMATION_CAP_HOURS),
    ],
    [
      'On-screen notification counter',
      "The daily number of ordinary and error notifications shown on a website, its address and the partner's name. No content or visitor data.",
      months(retention.TOAST_COUNT_MONTHS),
    ],
    [
      'Daily summaries',
      'The number of enquiries by service, partner, campaign and outcome, and the number of cookie banner choices by website and banner version. No data about individuals.',
      'As long as the messages and receipts they are calculated from',
    ],
    [
      'Refused websites',
      'The address of an unregistered website that embedded our form or banner, the number of attempts and the time of the latest one.',
      days(retention.REFUSED_ORIGIN_DAYS),
    ],
    [
      'Audit log',
      "The name of the staff account, the action, the time and the number of records or attempts. It covers exports, deletions and restores of data, the shortening of a retention period and the issuing of proof of consent (without the data of the people concerned), successful and failed sign-ins, publications of banners, site content and news, the withdrawal or deletion of a news item, the erasure of a team member's details, website scans, and changes to accounts and partners, with their name and the role assigned.",
      months(retention.AUDIT_LOG_MONTHS),
    ],
    [
      'Staff account',
      'The account name, role, creation date and password hash. If provided, also the full name, email address and signatures. With two-step verification, also its key, the date it was turned on, the time the last code was used and hashes of the backup codes.',
      'Until the account is deleted',
    ],
    [
      'Link for setting a password',
      `A hash of the link issued to a member of staff, its expiry time and the name of the account that issued it. The link works for ${hours(retention.PASSWORD_LINK_HOURS)}.`,
      'Until the link is used, a new one is issued or the account is deleted',
    ],
    [
      'Staff session',
      'The account identifier; the sign-in method; when the password was last given; the names of the browser and operating system; hashes of the session key, the stored password and the verification key; and any new key awaiting confirmation. It concerns only our team, once signed in to our enquiry system.',
      hours(retention.STAFF_SESSION_HOURS),
    ],
    [
      'Wording of the privacy policy',
      'This policy as it read when a message was sent. No visitor data.',
      `${months(retention.MESSAGE_MAX_MONTHS)} after the last message that refers to it`,
    ],
    [
      'Site content',
      "The published versions of this site's texts and the draft of the next one, with the time of each change and the staff account that made it. No visitor data.",
      `The draft until it is published or discarded, and a version for ${months(retention.CONTENT_VERSION_MONTHS)} after a newer one replaces it`,
    ],
    [
      'Team, certificates and references',
      "Part of the site content: each team member's name, photograph, role, description and qualifications, our certificates, and references with the client's name or description, a quotation, its author and a letter.",
      'As for site content. The details of a person removed from the team are erased at once, from older versions too',
    ],
    [
      'News',
      'News items with their drafts, published versions and former addresses, their author, the time of each change and the staff account that made it. This site takes no registrations for events.',
      `Until the item is deleted, and an older version for at most ${months(retention.CONTENT_VERSION_MONTHS)} after a newer one replaces it`,
    ],
    [
      'Pictures and PDF files',
      'Files that staff have added. We remove the location and all other metadata from pictures.',
      `While a page, a draft or a kept version uses them, and for a further ${days(retention.UNUSED_FILE_DAYS)}`,
    ],
    [
      'Reply template',
      'The name, the language and the text from which staff start a reply. No client data.',
      'Until the template is deleted',
    ],
    [
      'Verification code limit',
      "A count of incorrect codes and a hash of the staff account's identifier made with a secret key.",
      hours(retention.CODE_LIMIT_HOURS),
    ],
    [
      'Backup',
      'A daily copy of the database: messages, accounts and the records listed here, except sessions, limits, summaries and the list of refused sites.',
      days(retention.BACKUP_DAYS),
    ],
    [
      'Record of a deletion',
      'The kind of record that was deleted on purpose, a hash of its identifier and the time. It stops deleted data from returning with a backup. It holds nothing of a message or its sender.',
      months(retention.DELETION_RECORD_MONTHS),
    ],
  ],
} satisfies TableData;

export const ANALYTICS = `Analytics data, meaning only the anonymous counters described below: no more than ${months(retention.TOAST_COUNT_MONTHS)}.`;
