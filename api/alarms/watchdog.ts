import type { Alarm } from '#contract/alarms';
import type { Log } from '#platform/log';
import { poll, type Poller } from '#platform/poll';
import { MINUTE, SECOND } from '#platform/time';
import { describeAlarm, type AlarmCheck } from './alarms';

const CHECK_MS = 10 * SECOND;
const REPEAT_MS = 15 * MINUTE;

function subject(alarm: Alarm): string {
  const detail = 'channel' in alarm ? alarm.channel : 'partner' in alarm && alarm.partner;
  return detail ? `${alarm.kind} ${detail}` : alarm.kind;
}

/** Logs an error when an alarm begins and while it lasts. Each check runs apart: one may hang. */
export function startWatchdogs(checks: AlarmCheck[], log: Log): Poller[] {
  return checks.map((check) => {
    const loggedAt = new Map<string, number>();
    return poll(log, 'alarm check', CHECK_MS, async () => {
      const alarms = new Map((await check()).map((alarm) => [subject(alarm), alarm]));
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
    });
  });
}
