import type { Alarm } from '#contract/alarms';
import type { Log } from '#platform/log';
import type { Platform } from '#platform/platform';
import { poll, type Poller } from '#platform/poll';
import { MINUTE, SECOND } from '#platform/time';
import { describeAlarm, type AlarmChecks } from './alarms';
import { createAnnouncer, forgetFailedStart, type Announcer } from './chat';
import { createOutageCheck } from './database-alarms';
import { databaseLedger, diskLedger } from './ledgers';

const CHECK_MS = 10 * SECOND;
const REPEAT_MS = 15 * MINUTE;
/** While one of these checks has an alarm, the database may be unable to record it. */
const OF_THE_DATABASE = ['outage', 'writes', 'space'];

function subject(alarm: Alarm): string {
  const detail = 'channel' in alarm ? alarm.channel : 'partner' in alarm && alarm.partner;
  return detail ? `${alarm.kind} ${detail}` : alarm.kind;
}

/** Logs an error when an alarm begins and while it lasts. */
function alarmLogger(log: Log): (alarms: Alarm[]) => void {
  const loggedAt = new Map<string, number>();
  return (current) => {
    const alarms = new Map(current.map((alarm) => [subject(alarm), alarm]));
    for (const [name, alarm] of alarms) {
      if (Date.now() - (loggedAt.get(name) ?? 0) < REPEAT_MS) continue;
      log.error({ alarm: name }, describeAlarm(alarm));
      loggedAt.set(name, Date.now());
    }
    for (const name of loggedAt.keys()) {
      if (alarms.has(name)) continue;
      log.info({ alarm: name }, 'alarm is over');
      loggedAt.delete(name);
    }
  };
}

/** Each check runs apart: one may hang. */
export function startWatchdogs(parts: Platform, checks: AlarmChecks): Poller[] {
  const { config, database, log } = parts;
  void forgetFailedStart(config);
  return Object.entries({ ...checks, outage: createOutageCheck(database) }).map(([name, check]) => {
    const logAlarms = alarmLogger(log);
    const ledger = OF_THE_DATABASE.includes(name)
      ? diskLedger(config.dataDir, name)
      : databaseLedger(database, name);
    let announce: Announcer | undefined;
    return poll(log, 'alarm check', CHECK_MS, async (stopped) => {
      announce ??= createAnnouncer(parts, ledger, stopped);
      const alarms = await check();
      if (!alarms) return;
      logAlarms(alarms);
      await announce(alarms);
    });
  });
}
