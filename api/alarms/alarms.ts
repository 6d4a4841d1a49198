import { INCIDENT_MINUTES, LATE_MAIL_MINUTES, type Alarm } from '#contract/alarms';
import { warsawTime } from '#platform/time';

/** Gives undefined when it cannot tell, which neither begins an alarm nor ends one. */
export type AlarmCheck = () => Promise<Alarm[] | undefined>;

export type AlarmChecks = Record<string, AlarmCheck>;

export async function findAlarms(checks: AlarmChecks): Promise<Alarm[]> {
  return (await Promise.all(Object.values(checks).map((check) => check()))).flatMap(
    (alarms) => alarms ?? [],
  );
}

const siteOf = ({ partner }: { partner: string | null }): string =>
  partner === null ? 'our own site' : `the site of ${partner}`;

/** For the log and `doctor`. The panel has its own words. */
export function describeAlarm(alarm: Alarm): string {
  switch (alarm.kind) {
    case 'late_mail':
      return `Staff mail is over ${LATE_MAIL_MINUTES} minutes late for ${alarm.count} message(s). Read them in the panel, and check the mail server.`;
    case 'late_reply':
      return `Replies to ${alarm.count} client(s) have waited over ${LATE_MAIL_MINUTES} minutes to be sent. Check the mail server.`;
    case 'expired_mail_secret':
      return 'The client secret in SMTP_OAUTH_CLIENT_SECRET has expired. Make a new one, set it, and restart. Mail waits until then.';
    case 'refused_mail_client':
      return 'The token server refuses the application. Check SMTP_OAUTH_CLIENT_SECRET (its value, not its id), SMTP_OAUTH_CLIENT_ID and the tenant in SMTP_OAUTH_TOKEN_URL. Mail waits until then.';
    case 'stuck_worker':
      return `The ${alarm.channel} worker is stuck or far behind. Check that a server with this channel is running, and that its receiver answers.`;
    case 'untrusted_proxy':
      return `In the last ${INCIDENT_MINUTES.untrusted_proxy} minutes requests came through a proxy that is not trusted, so visitors share one rate limit. Set TRUST_PROXY to the number of proxies in front, and have each add to X-Forwarded-For.`;
    case 'refused_receipts':
      return `In the last day consent receipts from ${siteOf(alarm)} were refused, as one address sent too many. Browsers send them again on a later page. If those are real visitors, check TRUST_PROXY or raise CONTACT_RATE_LIMIT.`;
    case 'unstored_wordings':
      return `In the last day the words of a banner on ${siteOf(alarm)} were not stored, as it has sent too many different ones. Those proofs hold only their hash. Publish its banner from the panel, or keep its texts the same on every page.`;
    case 'failed_backup':
      return `The daily backup is failing. ${alarm.reason} Check BACKUP_DIR and its disk.`;
    case 'missing_backup':
      return `No backup has been made since ${warsawTime(new Date(alarm.lastAt))}, Warsaw time. Check that a server is running.`;
    case 'unrestored_backup':
      return `BACKUP_DIR holds a backup of another database that has not been restored, so enquiries may be missing. Load ${alarm.file} with "npx reduta restore", or delete that database's backups if they are not needed.`;
    case 'unconfirmed_retention':
      return `RETENTION_HANDLED_DAYS is ${alarm.toDays}, and was ${alarm.fromDays}. That would delete ${alarm.affected} message(s) early, ${alarm.dueNow} of them at once, so it is not in force. Set it back, or run: npx reduta retention confirm`;
    case 'low_disk':
      return `The database's disk is nearly full: ${alarm.freeMegabytes} MB of space are free. Make room, or no enquiry can be stored.`;
    case 'stalled_writes':
      return 'The database answers but confirms no write, so enquiries get a 503. Check its disk, or the other members of its replica set.';
    case 'database_down':
      return 'The database does not answer, so enquiries get a 503. Run: npx reduta doctor';
  }
}
