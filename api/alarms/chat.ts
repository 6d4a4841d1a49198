import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ALARM_HEADLINES, type Alarm } from '#contract/alarms';
import type { Config } from '#platform/config/config';
import type { Log } from '#platform/log';
import { newId } from '#platform/new-id';
import type { SendResult } from '#platform/sending';
import { MINUTE, SECOND } from '#platform/time';
import { postEvent, type WebhookEvent } from '#platform/webhook';
import { diskLedger, type Ledger } from './ledgers';

interface ChatParts {
  config: Config;
  log: Log;
}

/** Posts each alarm that has begun or ended. Resolves to false if some is left for a later call. */
export type Announcer = (alarms: Alarm[]) => Promise<boolean>;

const LONGEST_WAIT_MS = 15 * MINUTE;
/** Short enough that a stopping server can still note that the post did not arrive. */
const STOP_MS = 3 * SECOND;

/** Only our own words reach the chat. Even a partner's name may be a person's. */
const nameOf = (alarm: Alarm): string =>
  'channel' in alarm ? `${alarm.kind} ${alarm.channel}` : alarm.kind;

function toEvent(name: string, isOver: boolean, publicUrl: string): WebhookEvent {
  const [kind] = name.split(' ') as [Alarm['kind']];
  const headline = ALARM_HEADLINES[kind];
  const url = `${publicUrl}/panel`;
  const text = isOver
    ? `Koniec alarmu (${name}). Problem ustąpił. Alarm brzmiał: „${headline.slice(0, -1)}”. ${url}`
    : `Alarm (${name}): ${headline} Powiadom administratora serwera. ${url}`;
  return { type: 'alarm', timestamp: new Date(), text, data: { url } };
}

export function createAnnouncer(
  { config, log }: ChatParts,
  ledger: Ledger,
  stopped = new AbortController().signal,
): Announcer {
  const { alarmWebhook: webhook, publicUrl } = config;
  if (!webhook) return () => Promise.resolve(true);
  const givenUp = once(stopped, 'abort').then(() =>
    sleep<SendResult>(STOP_MS, { result: 'retry', error: 'stopped' }, { ref: false }),
  );
  let failures = 0;
  let retryAt = 0;

  const post = async (name: string, isOver: boolean): Promise<boolean> => {
    const event = toEvent(name, isOver, publicUrl);
    const sent = await Promise.race([postEvent(webhook, `alarm_${newId()}`, event), givenUp]);
    failures = sent.result === 'sent' ? 0 : failures + 1;
    if (sent.result === 'sent') return true;
    log.warn({ alarm: name, error: sent.error }, 'ALARM_WEBHOOK_URL did not take an alarm');
    const waitMs = Math.max(3 ** failures * SECOND, sent.waitMs ?? 0);
    retryAt = Date.now() + Math.min(waitMs, LONGEST_WAIT_MS);
    return false;
  };

  return async (alarms) => {
    if (Date.now() < retryAt) return false;
    const current = new Set(alarms.map(nameOf));
    for (const name of current) {
      if (!(await ledger.add(name)) || (await post(name, false))) continue;
      await ledger.remove(name);
      return false;
    }
    for (const name of await ledger.list()) {
      if (current.has(name) || !(await ledger.remove(name)) || (await post(name, true))) continue;
      await ledger.add(name);
      return false;
    }
    return true;
  };
}

const failedStartMark = ({ dataDir, port }: Config): string =>
  join(dataDir, `failed-start.${port}`);

export const forgetFailedStart = (config: Config): Promise<void> =>
  rm(failedStartMark(config), { force: true }).catch(() => undefined);

/** A server whose database will not start exits, and no watchdog runs. A later start ends the alarm. */
export async function announceFailedStart(parts: ChatParts): Promise<void> {
  const { config } = parts;
  if (!config.alarmWebhook) return;
  try {
    await mkdir(config.dataDir, { recursive: true });
    await writeFile(failedStartMark(config), '', { flag: 'wx' });
  } catch {
    // It is not the first failure, or that cannot be known. systemd tries every two seconds.
    return;
  }
  const announce = createAnnouncer(parts, diskLedger(config.dataDir, 'outage'));
  if (!(await announce([{ kind: 'database_down' }]))) await forgetFailedStart(config);
}
