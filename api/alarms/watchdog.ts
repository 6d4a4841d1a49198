import type { Alarm } from '#contract/alarms';
import { isOutage } from '#platform/db/errors';
import type { Log } from '#platform/log';
import { OperatorError } from '#platform/operator-error';
import { repeat, type Repeating } from '#platform/repeat';
import { MINUTE, SECOND } from '#platform/time';
import { describeAlarm, type AlarmCheck } from './alarms';

const CHECK_MS = 10 * SECOND;
const REPEAT_MS = 15 * MINUTE;

function subject(alarm: Alarm): string {
  const detail = 'channel' in alarm ? alarm.channel : 'partner' in alarm && alarm.partner;
  return detail ? `${alarm.kind} ${detail}` : alarm.kind;
}

/** Logs an error when an alarm begins and while it lasts. Each check runs apart: one may hang. */
export function startWatchdogs(checks: AlarmCheck[], log: Log): Repeating[] {
  return checks.map((check) => {
    const loggedAt = new Map<string, number>();
    return repeat(async () => {
      try {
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
      } catch (err) {
        // The upkeep task reports a database that is down or refuses us.
        if (!isOutage(err) && !(err instanceof OperatorError))
          log.error({ err }, 'alarm check failed');
      }
      return CHECK_MS;
    });
  });
}
