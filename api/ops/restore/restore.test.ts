/** @module-tag slow */
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { openStore } from '#testing/api/backup-rig';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { changePassword, changeProfile, insertUser, removeUser } from '../../auth/accounts';
import { inviteAdmin } from '../../auth/password-links';
import { backUpToFolder } from '../../backups/folder';
import { changeDraft } from '../../banners/drafts';
import { findVersion } from '../../banners/versions';
import { findTexts, hashTexts, keepTexts } from '../../consent/shown-texts';
import { unsentReply } from '../../delivery/replies/unsent-replies';
import { addNote } from '../../enquiries/notes';
import { erasePerson, findPerson } from '../../enquiries/person';
import { addReply } from '../../enquiries/replies';
import { removeSavedReply, storeSavedReply } from '../../enquiries/saved-replies';
import { setStatus } from '../../enquiries/status';
import { addPartner } from '../../partners/partners';
import { newId } from '#platform/new-id';
import { DAY, fromNow } from '#platform/time';
import { partnerChanges } from '../../staff/partner-changes';
import { publishBanner } from '../../staff/publish-banner';

const byId = async (collection) =>
  new Map((await collection.find().toArray()).map((document) => [document._id, document]));

/** Makes a restore fail at one of its writes, as a kill would. */
function breakingOff({ database, ...parts }, writes) {
  const collection = (name) => {
    const real = database.db.collection(name);
    if (writes-- <= 0) vi.spyOn(real, 'insertMany').mockRejectedValue(new Error('killed'));
    return real;
  };
  const db = Object.assign(Object.create(database.db), { collection });
  return { ...parts, database: { ...database, db } };
}

it('loses nothing and revives nothing, in any order of work, backup, loss and restore', async () => {
  const store = await openStore();
  const { database } = store;
  const kinds = 'enquiry enquiry edit erase hire dismiss backup backup lose restore restore kill';
  const step = fc.tuple(fc.constantFrom(...kinds.split(' ')), fc.nat(11));
  const seen = { added: 0, deleted: 0, present: 0 };

  async function walk(steps) {
    await store.lose();
    rmSync(store.folder, { recursive: true, force: true });
    const backups = [];
    const gone = new Set();
    const accounts = [];
    const everything = async () =>
      new Map([...(await byId(database.messages)), ...(await byId(database.users))]);

    async function restoreAndCheck({ path, held }) {
      const before = await everything();
      const { counts } = await store.restore(path);
      for (const fate in seen) seen[fate] += counts.contact_messages?.[fate] ?? 0;
      const after = await everything();

      const lacked = [...held.keys()].filter((id) => !before.has(id) && !gone.has(id));
      expect([...after.keys()].filter((id) => gone.has(id))).toEqual([]);
      for (const [id, document] of before) expect(after.get(id)).toEqual(document);
      for (const { _id, username, deliveries, ...fields } of lacked.map((id) => held.get(id))) {
        if (username) expect([...after.values()].map((one) => one.username)).toContain(username);
        else {
          expect(after.get(_id)).toMatchObject(fields);
          expect(after.get(_id).deliveries).toMatchObject({
            staff: { state: 'pending' },
            confirmation: { state: 'skipped' },
          });
        }
      }
      expect([...after.keys()].filter((id) => !before.has(id) && !lacked.includes(id))).toEqual([]);
    }

    for (const [kind, pick] of steps) {
      const [email, username] = [`osoba${pick % 3}@example.com`, `konto${pick % 2}`];
      const messages = await database.messages.find().toArray();
      const backup = backups[pick % backups.length];
      if (kind === 'enquiry') await store.add({ contact: { email } });
      if (kind === 'edit' && messages.length > 0) {
        const note = {
          id: newId(),
          author: 'anna',
          text: `Notatka ${pick}`,
          createdAt: new Date(),
        };
        await addNote(database, messages[pick % messages.length]._id, note);
      }
      if (kind === 'erase') {
        for (const message of messages) if (message.email === email) gone.add(message._id);
        await erasePerson(store, email, 'anna');
      }
      if (kind === 'hire' && (await insertUser(database, { username }))) {
        accounts.push(await database.users.findOne({ username }));
      }
      if (kind === 'dismiss' && (await database.users.findOne({ username }))) {
        for (const account of accounts) if (account.username === username) gone.add(account._id);
        await removeUser(database, username);
      }
      if (kind === 'backup') backups.push({ path: await store.backUp(), held: await everything() });
      if (kind === 'lose') await store.lose();
      if (kind === 'kill' && backup) {
        await store.restore(backup.path, breakingOff(store, pick % 4)).catch(() => undefined);
      }
      if (['restore', 'kill'].includes(kind) && backup) await restoreAndCheck(backup);
    }
  }

  const steps = fc.array(step, { minLength: 25, maxLength: 35 });
  await fc.assert(fc.asyncProperty(steps, walk), { seed: 24, numRuns: 15 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
}, 180_000);

it('keeps an erasure when only a copy of the folder is left, which holds nothing personal', async () => {
  const store = await openStore();
  const email = 'usunieta@example.com';
  const [, kept] = [await store.add({ contact: { email } }), await store.add()];
  await insertUser(store.database, { username: 'jan.byly' });
  const path = await backUpToFolder(store.database, store.folder);
  await erasePerson(store, email, 'anna');
  await removeUser(store.database, 'jan.byly');
  const copy = temporaryFolder();
  cpSync(store.folder, copy, { recursive: true });
  expect(readFileSync(join(copy, 'deletions.txt'), 'utf8')).not.toMatch(/usunieta|byly/);

  const elsewhere = await openStore();
  const { counts } = await elsewhere.restore(path.replace(store.folder, copy));
  expect(counts).toMatchObject({
    contact_messages: { added: 1, deleted: 1 },
    users: { deleted: 1 },
  });
  expect(await elsewhere.database.messages.distinct('_id')).toEqual([kept._id]);
});

it('holds an erasure that was made between the loss and the restore', async () => {
  const store = await openStore();
  await store.add({ contact: { email: 'Ola@example.com' }, answeredAt: new Date() });
  const path = await backUpToFolder(store.database, store.folder);
  await store.lose();
  const held = async () => (await findPerson(store, 'ola@example.com')).messages;
  expect(await findPerson(store, 'ola@example.com')).toMatchObject({
    messages: 1,
    copies: { reply: 1 },
  });
  expect([(await erasePerson(store, 'ola@example.com', 'anna')).messages, await held()]).toEqual([
    1, 0,
  ]);
  expect((await store.restore(path)).counts.contact_messages).toMatchObject({ deleted: 1 });
});

it('holds an erasure of a message that a fast clock had dated', async () => {
  const store = await openStore();
  const { email } = await store.add({ createdAt: fromNow(DAY) });
  const path = await store.backUp();
  await erasePerson(store, email, 'anna');
  expect((await store.restore(path)).counts.contact_messages).toMatchObject({ added: 0 });
});

it('brings back every partner whose only address has changed', async () => {
  const store = await openStore();
  const partners = partnerChanges(store, 'anna');
  for (const name of ['a', 'b']) await partners.add(name, [`${name}.example`]);
  const path = await store.backUp();
  for (const name of ['a', 'b'])
    await partners.changeOrigin(name, `${name}.example`, `${name}.test`);
  await store.lose();
  expect((await store.restore(path)).toMend).toHaveLength(2);
  const standIn = expect.stringMatching(/\.invalid$/);
  expect(await store.database.partners.distinct('origins')).toEqual([standIn, standIn]);
});

it('sends no waiting reply, and flags it for its author', async () => {
  const store = await openStore();
  const { _id } = await store.add();
  await insertUser(store.database, { username: 'anna', password: 'hash' });
  const sender = () => ({ name: 'Anna', address: null, signature: '' });
  await addReply(store, _id, { id: 'reply', text: 'Oferta', author: 'anna', sender });
  const path = await store.backUp();
  await removeUser(store.database, 'anna');
  await store.lose();
  await store.restore(path);

  const message = await store.database.messages.findOne();
  expect([unsentReply(message), message.replies[0].delivery.dueAt]).toEqual(['failed', undefined]);
  expect([message.status, message.assignee]).toEqual(['new', undefined]);
});

it('sends a visitor nothing that a mark as spam had paused, even after a release', async () => {
  const store = await openStore();
  const { _id } = await store.add();
  const sender = () => ({ name: 'Anna', address: null, signature: '' });
  await addReply(store, _id, { id: 'reply', text: 'Oferta', author: 'anna', sender });
  await setStatus(store, _id, 'spam');
  const path = await store.backUp();
  await store.lose();
  await store.restore(path);

  expect(await setStatus(store, _id, 'new')).toMatchObject({
    deliveries: { staff: { state: 'pending' }, confirmation: { state: 'skipped' } },
    replies: [{ delivery: { state: 'failed' } }],
  });
});

it('locks an account whose password or role was changed after the backup', async () => {
  const store = await openStore();
  const { database } = store;
  const passwordLink = { hash: 'used since', expiresAt: fromNow(DAY), issuedBy: 'anna' };
  for (const username of ['anna', 'demoted', 'leaked']) {
    await insertUser(database, { username, password: 'old hash', passwordLink });
  }
  const path = await store.backUp();
  await changePassword(database, 'leaked', () => 'zażółć gęślą jaźń');
  await changeProfile(database, await database.users.findOne({ username: 'demoted' }), {
    role: 'marketing',
  });
  await store.lose();

  expect((await store.restore(path)).toMend.join()).toMatch(/passwd demoted,.*passwd leaked$/);
  expect(await database.users.distinct('username', { password: 'old hash' })).toEqual(['anna']);
  expect(await database.users.distinct('passwordLink')).toEqual([]);
});

it('revives no partner, address, draft or saved reply, unless it was made again', async () => {
  const store = await openStore();
  const { database } = store;
  const partners = partnerChanges(store, 'anna');
  await partners.add('Usunięty', ['usuniety.example']);
  await partners.add('Wraca', ['wraca.example']);
  await partners.remove('Wraca');
  await partners.add('Wraca', ['wraca.example', 'stara.example']);
  const draft = { basedOn: 0, editor: 'tab', seen: null };
  for (const id of ['usunięty', 'wraca']) await changeDraft(database, id, { ...draft, config: {} });
  await storeSavedReply(database, { id: 'a', revision: 0, title: 'A', lang: 'pl', text: 'A' });
  const path = await store.backUp();

  await partners.remove('Usunięty');
  await partners.removeOrigin('Wraca', 'stara.example');
  await changeDraft(database, 'wraca', { ...draft, config: null });
  await removeSavedReply(database, 'a');
  await store.lose();

  expect((await store.restore(path)).counts).toMatchObject({
    banner_drafts: { added: 0, deleted: 2 },
    saved_replies: { added: 0, deleted: 1 },
  });
  expect(await database.partners.find().toArray()).toMatchObject([
    { name: 'Wraca', origins: ['https://wraca.example'] },
  ]);
});

it('keeps both sides when a new database has used the same number, slot or key', async () => {
  const store = await openStore();
  const { database } = store;
  const caller = { origin: 'https://sklep.example', partner: 'Sklep' };
  async function use(controllers) {
    const partner = await addPartner(database, 'Sklep', [caller.origin]);
    for (const controller of controllers) {
      const config = { controller, policyUrl: `${caller.origin}/cookies` };
      await publishBanner(store, { partner, config, actor: 'anna', lang: 'en' });
    }
    await keepTexts(database, caller, { texts: { title: controllers[0] } }, fromNow(DAY));
    await store.add({ idempotency: { key: 'same', contentHash: controllers[0] } });
    return store.backUp();
  }
  const first = await use(['A', 'B', 'C']);
  await store.lose();
  const second = await use(['D', 'E']);

  for (const order of [[first], [first, second], [second, first]]) {
    if (order.length > 1) await store.lose();
    for (const path of order) await store.restore(path);
    const versions = await database.bannerVersions.find().sort({ version: 1 }).toArray();
    expect(versions.map(({ config }) => config.controller).join('')).toBe('ABCDE');
    expect((await findVersion(database, 'sklep')).version).toBe(5);
    for (const title of ['A', 'D']) {
      expect(await findTexts(database, caller.origin, hashTexts({ title }))).toEqual({ title });
    }
    expect(await database.messages.countDocuments()).toBe(2);
  }
});

it('leaves out what has expired, and takes the hash key of the backup', async () => {
  const store = await openStore();
  await store.add();
  const hash = store.database.keyedHash('a');
  await store.database.auditLog.dropIndex('expiresAt_1');
  await store.database.auditLog.insertOne({ _id: 'old', expiresAt: fromNow(-1) });
  const path = await store.backUp();
  await store.lose();
  await store.add();
  const interim = await store.backUp();
  expect(store.database.keyedHash('a')).not.toBe(hash);

  expect((await store.restore(path)).counts.audit_log).toMatchObject({ added: 0, expired: 1 });
  await store.restore(interim);
  await store.database.refresh();
  expect(store.database.keyedHash('a')).toBe(hash);
});

it('brings an admin back over the invitation that setup made on a new machine', async () => {
  const store = await openStore();
  await insertUser(store.database, { username: 'admin', password: 'old' });
  const path = await store.backUp();
  await store.lose();
  await inviteAdmin(store.database, 'https://firma.example', 'admin', 'cli:root');
  await store.restore(path);
  expect(await store.database.users.find().toArray()).toMatchObject([{ password: 'old' }]);
});
