import { access, constants, mkdir } from 'node:fs/promises';
import { ALARM_HEADLINES, type Alarm } from '#contract/alarms';
import type { Config } from '#platform/config/config';
import type { Log } from '#platform/log';
import { newId } from '#platform/new-id';
import { postEvent, type WebhookEvent } from '#platform/webhook';
import { diskLedger, type Ledger } from './ledgers';

interface ChatParts {
  config: Config;
  log: Log;
}

/** Only our own words reach the chat. Even a partner's name may be a person's. */
const nameOf = (alarm: Alarm): string =>
  'channel' in alarm ? `${alarm.kind} ${alarm.channel}` : alarm.kind;

function toEvent(name: string, isOver: boolean, publicUrl: string): WebhookEvent {
  const [kind] = name.split(' ') as [Alarm['kind']];
  const headline = ALARM_HEADLINES[kind];
  const url = `${publicUrl}/panel`;
  const text = isOver
    ? `Koniec alarmu (${name}). Problem „${headline.slice(0, -1)}” już nie występuje. ${url}`
    : `Alarm (${name}): ${headline} Powiadom administratora serwera. ${url}`;
  return { type: 'alarm', timestamp: new Date(), text, data: { url } };
}

/** Posts each alarm that has begun or ended. What the chat does not take is left for the next call. */
export async function tellChat(
  { config, log }: ChatParts,
  ledger: Ledger,
  alarms: Alarm[],
): Promise<void> {
  const { alarmWebhook, publicUrl, dataDir } = config;
  if (!alarmWebhook) return;
  // With a database elsewhere, nothing may have made the folder yet.
  if (alarms.length > 0) await mkdir(dataDir, { recursive: true }).catch(() => undefined);
  const post = async (name: string, isOver: boolean): Promise<boolean> => {
    const event = toEvent(name, isOver, publicUrl);
    const { error } = await postEvent(alarmWebhook, `alarm_${newId()}`, event);
    if (error) log.warn({ alarm: name, error }, 'ALARM_WEBHOOK_URL did not take an alarm');
    return !error;
  };
  const current = new Set(alarms.map(nameOf));
  for (const name of current) {
    if ((await ledger.add(name)) && !(await post(name, false))) await ledger.remove(name);
  }
  for (const name of await ledger.list()) {
    if (current.has(name)) continue;
    if ((await ledger.remove(name)) && !(await post(name, true))) await ledger.add(name);
  }
}

/** A server whose database will not start exits, and no watchdog runs. A later start ends the alarm. */
export async function tellChatOfFailedStart(parts: ChatParts): Promise<void> {
  const { dataDir } = parts.config;
  // Without a record of it, every restart by systemd would post again.
  const cannotRecord = await access(dataDir, constants.W_OK).catch(() => true);
  if (!cannotRecord)
    await tellChat(parts, diskLedger(dataDir, 'outage'), [{ kind: 'database_down' }]);
}
