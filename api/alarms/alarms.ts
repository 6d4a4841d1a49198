import { LATE_MAIL_MINUTES, type Alarm } from '../contract/alarms';

export type AlarmCheck = () => Promise<Alarm[]>;

export async function findAlarms(checks: AlarmCheck[]): Promise<Alarm[]> {
  return (await Promise.all(checks.map((check) => check()))).flat();
}

/** For the log and `doctor`. The panel has its own words. */
export function describeAlarm(alarm: Alarm): string {
  switch (alarm.kind) {
    case 'late_mail':
      return `Staff mail is over ${LATE_MAIL_MINUTES} minutes late for ${alarm.count} message(s). Read them in the panel, and check the mail server.`;
    case 'late_reply':
      return `Replies to ${alarm.count} client(s) have waited over ${LATE_MAIL_MINUTES} minutes to be sent. Check the mail server.`;
    case 'stuck_worker':
      return `The ${alarm.channel} worker is stuck or far behind. Check that a server with this channel is running, and that its receiver answers.`;
    case 'low_disk':
      return `The database's disk is nearly full: ${alarm.freeMegabytes} MB of space are free. Make room, or no enquiry can be stored.`;
    case 'stalled_writes':
      return 'The database answers but confirms no write, so enquiries get a 503. Check its disk, or the other members of its replica set.';
  }
}
