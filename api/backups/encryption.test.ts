/** @module-tag slow */
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { requirePackages } from '#testing/api/acme';
import { openStore } from '#testing/api/backup-rig';
import { parseConfig } from '../app/config';
import { checkBackup as backupFinding } from '../app/go-live/check-backup';
import { erasePerson } from '../enquiries/person';
import { checkBackup, restore } from '../ops/restore/restore';
import { backUp } from './backup';
import { updateBackups } from './daily';
import { newKeyPair } from './encryption';
import { listBackups } from './folder';

async function encryptedBackup() {
  const keys = await newKeyPair();
  const store = await openStore({ BACKUP_PUBLIC_KEY: keys.publicKey });
  const message = await store.add();
  // Larger than a chunk of age, even when compressed.
  await store.database.db.collection('ballast').insertOne({ bytes: randomBytes(600_000) });
  await updateBackups(store.database, store.folder, keys);
  const [{ path }] = await listBackups(store.folder);
  return { ...keys, store, message, path };
}

it('opens only with its key, however the key file was saved', async () => {
  const { store, message, path, privateKey } = await encryptedBackup();
  const other = (await newKeyPair()).privateKey;
  expect(path).toMatch(/\.gz\.age$/);
  await expect(checkBackup(path)).rejects.toThrow('is encrypted. Give its private key');
  await expect(checkBackup(path, other)).rejects.toThrow('for another key');
  for (const key of ['', store.config.backupPublicKey, privateKey.slice(0, -1)]) {
    await expect(checkBackup(path, key)).rejects.toThrow('no whole private key');
  }
  await store.lose();
  const keyFile = `\ufeff# old: AGE-SECRET-KEY-1ABC\r\n${other}\r\nReduta: "${privateKey}" \r\n`;
  await restore(store, await checkBackup(path, keyFile));
  expect(await store.database.messages.distinct('message')).toEqual([message.message]);
});

it('refuses a file that was cut or changed', async () => {
  const { path, privateKey } = await encryptedBackup();
  const whole = readFileSync(path);
  const changed = Buffer.from(whole).fill(0, 300_000, 300_010);
  for (const bytes of [changed, ...[40, 200_000, -1].map((end) => whole.subarray(0, end))]) {
    writeFileSync(path, bytes);
    await expect(checkBackup(path, privateKey)).rejects.toThrow('damaged');
  }
});

it('replaces its own encrypted file, and not that of another database', async () => {
  const { store, path, publicKey } = await encryptedBackup();
  expect(await backUp(store.database, path, { publicKey })).toBe(1);
  await store.lose();
  await store.add();
  await expect(backUp(store.database, path, { publicKey })).rejects.toThrow('another database');
});

it('erases nobody while they may wait in a backup that it cannot read', async () => {
  const { store, message } = await encryptedBackup();
  await store.lose();
  await store.add();
  await expect(erasePerson(store, message.email, 'anna')).rejects.toThrow('zaszyfrowanej kopii');
  expect(await store.database.messages.countDocuments()).toBe(1);
});

it('makes an encrypted backup as soon as a key is set, and warns of the older ones', async () => {
  const store = await openStore();
  await store.add();
  await updateBackups(store.database, store.folder);
  const { publicKey } = await newKeyPair();
  await updateBackups(store.database, store.folder, { publicKey });
  await updateBackups(store.database, store.folder, { publicKey });
  const backups = await listBackups(store.folder);
  expect(backups.map(({ isEncrypted }) => isEncrypted)).toEqual([true, false]);
  const { config } = store.under({ BACKUP_PUBLIC_KEY: publicKey });
  expect((await backupFinding(config, store.database)).level).toBe('warn');
});

it('does not start with a mistyped or a private key', async () => {
  const { publicKey, privateKey } = await newKeyPair();
  for (const BACKUP_PUBLIC_KEY of [privateKey, publicKey.slice(0, -1), `${publicKey}q`]) {
    expect(() => parseConfig({ BACKUP_PUBLIC_KEY })).toThrow(/expected an age public key/);
  }
});

it('is opened by the age tool, with a key from age-keygen', { tags: 'release' }, async () => {
  requirePackages('age');
  const store = await openStore();
  const message = await store.add();
  const [key, file] = ['key.txt', 'kopia'].map((name) => join(store.config.dataDir, name));
  execFileSync('age-keygen', ['-o', key], { stdio: 'ignore' });
  const publicKey = String(execFileSync('age-keygen', ['-y', key])).trim();
  await backUp(store.database, file, { publicKey });
  expect(String(gunzipSync(execFileSync('age', ['-d', '-i', key, file])))).toContain(message._id);
  await expect(checkBackup(file, readFileSync(key, 'utf8'))).resolves.toMatchObject({ path: file });
});
