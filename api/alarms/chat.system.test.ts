/** @module-tag release */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { startChat } from '#testing/api/chat-receiver';
import { localSetUp } from '#testing/api/local-database';
import { startOauthMail } from '#testing/api/oauth-mail';

const SLOW = { timeout: 120_000 };

it('tells the chat when mail fails, when the database does, and when each is over', async () => {
  const [chat, mail] = [await startChat(), await startOauthMail()];
  mail.state.isExpired = true;
  const local = await localSetUp('data', { ...mail.env, ALARM_WEBHOOK_URL: chat.url });
  const server = await local.serve();
  const told = ['Alarm (expired_mail_secret)'];
  await expect.poll(chat.alarms, SLOW).toEqual(told);
  expect(chat.posts[0].text).toContain('wygasł klucz tajny');

  const working = readFileSync(local.env.MONGOD_BIN);
  writeFileSync(local.env.MONGOD_BIN, '#!/bin/sh\nexit 1\n');
  process.kill(local.mongod(), 'SIGKILL');
  told.push('Alarm (database_down)');
  await expect.poll(chat.alarms, SLOW).toEqual(told);
  await server.stop();
  await expect(local.serve()).rejects.toThrow('did not start');

  writeFileSync(local.env.MONGOD_BIN, working);
  const second = await local.serve();
  told.push('Koniec alarmu (database_down)');
  await expect.poll(chat.alarms, SLOW).toEqual(told);

  await second.stop();
  mail.state.isExpired = false;
  await local.serve();
  await expect.poll(chat.alarms, SLOW).toEqual([...told, 'Koniec alarmu (expired_mail_secret)']);
});

it('tells the chat once of a server that cannot start its database', async () => {
  const chat = await startChat();
  const local = await localSetUp('data', { ALARM_WEBHOOK_URL: chat.url });
  writeFileSync(local.env.MONGOD_BIN, '#!/bin/sh\nexit 1\n');
  await expect(local.serve()).rejects.toThrow('did not start');
  await expect(local.serve()).rejects.toThrow('did not start');
  expect(chat.alarms()).toEqual(['Alarm (database_down)']);
});
