import { join } from 'node:path';
import { rmSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openStore } from '#testing/api/backup-rig';
import { startChat } from '#testing/api/chat-receiver';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { createLog } from '#platform/log';
import { withDeadline } from '#platform/time';
import { announceFailedStart, createAnnouncer } from './chat';
import { databaseLedger, diskLedger } from './ledgers';

const LATE = [{ kind: 'late_mail', count: 1 }];
const [BEGUN, OVER] = ['Alarm (late_mail)', 'Koniec alarmu (late_mail)'];

async function start() {
  const chat = await startChat();
  const { config, database } = await openStore({ ALARM_WEBHOOK_URL: chat.url });
  const parts = { config, log: createLog('silent', process.stdout) };
  const ledgers = {
    database: () => databaseLedger(database, 'a'),
    disk: () => diskLedger(config.dataDir, 'a'),
  };
  const wait = () => database.rateLimits.updateMany({}, { $set: { seenAt: new Date(0) } });
  const tell = (ledger, alarms) => createAnnouncer(parts, ledger)(alarms);
  return { chat, parts, ledgers, wait, tell };
}

it.each(['database', 'disk'])('tells once among servers and restarts, by the %s', async (kind) => {
  const { chat, ledgers, wait, tell } = await start();
  const threeServers = (alarms) => Promise.all([1, 2, 3].map(() => tell(ledgers[kind](), alarms)));
  for (const alarms of [[], LATE, [{ kind: 'late_mail', count: 2 }], [], [], LATE]) {
    await threeServers(alarms);
    await wait();
  }
  expect(chat.alarms()).toEqual([BEGUN, OVER, BEGUN]);
});

it.each(['database', 'disk'])('posts later what the chat did not take, by the %s', async (kind) => {
  const { chat, ledgers, wait, tell } = await start();
  for (const alarms of [LATE, []]) {
    for (const status of [500, 429, undefined, undefined]) {
      chat.faults.status = status;
      await tell(ledgers[kind](), alarms);
      await wait();
    }
  }
  expect(chat.alarms()).toEqual([BEGUN, OVER]);
});

it('does not end an alarm that another server still sees', async () => {
  const { chat, ledgers, tell } = await start();
  for (const alarms of [LATE, [], LATE, []]) await tell(ledgers.database(), alarms);
  expect(chat.alarms()).toEqual([BEGUN]);
});

it('tells once though nothing can be written', async () => {
  const { chat, tell } = await start();
  const notAFolder = join(temporaryFolder(), 'file');
  writeFileSync(notAFolder, '');
  const ledger = diskLedger(notAFolder, 'a');
  for (const alarms of [LATE, LATE, [], []]) await tell(ledger, alarms);
  expect(chat.alarms()).toEqual([BEGUN, OVER]);
});

it('passes on no name and no detail', async () => {
  const { chat, ledgers, tell } = await start();
  await tell(ledgers.database(), [
    { kind: 'refused_receipts', partner: 'Jan Kowalski <!channel>' },
    { kind: 'failed_backup', reason: 'Cannot write /home/kowalski' },
  ]);
  expect(chat.posts).toHaveLength(2);
  expect(JSON.stringify(chat.posts)).not.toMatch(/kowalski/i);
});

it('leaves a failing chat alone for a while', async () => {
  const { chat, parts, ledgers } = await start();
  const announce = createAnnouncer(parts, ledgers.database());
  chat.faults.status = 404;
  await announce(LATE);
  chat.faults.status = undefined;
  expect([await announce(LATE), chat.alarms()]).toEqual([false, []]);
});

it('posts after a restart what hung as the server stopped', async () => {
  const { chat, parts, ledgers, tell } = await start();
  const stopping = new AbortController();
  chat.faults.hang = true;
  const hanging = createAnnouncer(parts, ledgers.database(), stopping.signal)(LATE);
  stopping.abort();
  await withDeadline(hanging, 8000, () => new Error('The server would have exited by now'));
  chat.faults.hang = false;
  await tell(ledgers.database(), LATE);
  expect(chat.alarms()).toEqual([BEGUN]);
});

it('tells once of failing starts, even beside a healthy server and with no folder yet', async () => {
  const { chat, parts, tell } = await start();
  rmSync(parts.config.dataDir, { recursive: true });
  for (let round = 0; round < 3; round++) {
    await announceFailedStart(parts);
    await tell(diskLedger(parts.config.dataDir, 'outage'), []);
  }
  expect(chat.alarms()).toEqual(['Alarm (database_down)', 'Koniec alarmu (database_down)']);
});
