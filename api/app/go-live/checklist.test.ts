/** @module-tag slow */
import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openStore } from '#testing/api/backup-rig';
import { FIRM } from '#testing/api/firm';
import { siteFromSources } from '#testing/api/rendered-site';
import renderer from '#shell/server/renderer';
import { insertUser } from '../../auth/accounts';
import { inviteAdmin } from '../../auth/password-links';
import { DAY, fromNow } from '#platform/time';
import { parseConfig } from '../config';
import { createChecklist } from './checklist';

it('lists each step until it is done', async () => {
  const store = await openStore(FIRM);
  const { database } = store;
  function checklist(brokenPath?) {
    const renderPage = (request) =>
      renderer.renderPage(request.path === brokenPath ? null : request);
    return createChecklist({
      ...store,
      site: siteFromSources(store, { ...renderer, renderPage }),
    })();
  }
  await inviteAdmin(database, 'https://firma.example', 'anna', 'cli:root');
  expect(await checklist('/en')).toEqual(['https', 'mail', 'second_factor', 'backup', 'pages']);

  await insertUser(database, { username: 'olga', password: 'x', secondFactor: { secret: 'x' } });
  rmSync(await store.backUp());
  expect(await checklist()).toEqual(['https', 'mail', 'backup']);
  await store.backUp();
  expect(await checklist()).toEqual(['https', 'mail']);

  await insertUser(database, { username: 'ewa', password: 'x' });
  await database.meta.updateOne({ _id: 'backup' }, { $set: { madeAt: fromNow(-3 * DAY) } });
  expect(await checklist()).toEqual(['https', 'mail', 'second_factor', 'backup']);
});

it('invites an admin again, but gives no link to an account that has a password', async () => {
  const { database } = await openStore();
  const invite = (name) => inviteAdmin(database, 'https://firma.example', name, 'cli:root');
  expect((await invite('Anna')).url).not.toBe((await invite('anna')).url);
  await insertUser(database, { username: 'olga', role: 'admin', password: 'x' });
  await expect(invite('olga')).rejects.toThrow('already exists');
  expect(await database.users.countDocuments({ passwordLink: { $exists: true } })).toBe(1);
});

it('lets a firm go live without LinkedIn, and then shows no sample link', () => {
  const { company, sampleSettings } = parseConfig(FIRM);
  expect([company.linkedin, sampleSettings]).toEqual([undefined, []]);
});
