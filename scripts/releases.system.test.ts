import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SETTING_NAMES } from '#api/app/config';
import { CURRENT_FORMAT } from '#api/app/database';
import { stagedIn } from './testing/api/backup-rig';
import { createProgram } from '#api/cli/program';
import { startProduct } from './testing/api/product';
import { startSmtpReceiver } from './testing/api/smtp-receiver';
import { logIn, staffClient } from './testing/api/staff-app';
import { temporaryFolder } from './testing/api/temporary-folder';
import { startWebhookReceiver } from './testing/api/webhook-receiver';
import { openRelease, RELEASES, releasesWith, restoreDatabase } from './testing/releases/fixtures';
import {
  listCommands,
  listExportColumns,
  listProps,
  probeRoutes,
} from './testing/releases/public-names';
import {
  BANNER,
  KEYED_POST,
  PARTNER_ORIGIN,
  readAnswers,
  SAVED_REPLY,
} from './testing/releases/use-release';

const missingFrom = (offered, released) => released.filter((name) => !offered.includes(name));

/** What a command prints for `--help`, without a process for each. */
function helpOf(args) {
  const child = (command, name) => command.commands.find((one) => one.name() === name);
  return { stdout: args.slice(0, -1).reduce(child, createProgram('dist')).helpInformation() };
}

describe.each(RELEASES)('after an upgrade from %s', (release) => {
  /** Today's product on the database that the release left. */
  async function upgrade(env = {}) {
    const recorded = openRelease(release);
    const database = await restoreDatabase(recorded.collections);
    const product = await startProduct({ env: { MONGODB_URI: database.uri, ...env } });
    return { ...recorded, product, stop: () => product.stop().then(database.drop) };
  }

  /** For the tests that change nothing that was stored. */
  let upgraded;
  beforeAll(async () => {
    upgraded = await upgrade();
    return upgraded.stop;
  });

  it('shows and exports all that the release did, to a session that it began', async () => {
    const { product, answers } = upgraded;
    const statuses = new Set(answers.shown.details.map(({ status }) => status));
    expect(statuses).toEqual(new Set(['new', 'in_progress', 'done', 'spam']));

    expect(await readAnswers(product, staffClient(product.url, answers.cookie))).toMatchObject(
      answers.shown,
    );
    expect(await product.db.collection('meta').findOne({ _id: 'format' })).toMatchObject({
      version: CURRENT_FORMAT,
    });
  });

  it('lets an account log in by its password alone, as an admin', async () => {
    const { product } = upgraded;
    const anna = await logIn(product.url, 'anna');
    expect((await anna.get('/session')).body.role).toBe('admin');
    expect((await anna.get('/accounts')).status).toBe(200);
  });

  it('proves a receipt of the release, and says what it lacks', async () => {
    const { product } = upgraded;
    const { _id, categories } = await product.db.collection('consent_receipts').findOne();
    const proof = async (format) =>
      (await product.cli(['consent', 'proof', _id, '--format', format])).stdout;

    expect(JSON.parse(await proof('json')).choices).toMatchObject([
      { id: _id, categories, texts: null, lacks: ['texts', 'language', 'button', 'previous'] },
    ]);
    expect(await proof('html')).toContain('To potwierdzenie nie zawiera: treści banera');
  });

  it('keeps every stored document, with all of its fields', async () => {
    const { product, collections } = upgraded;
    for (const [name, { documents }] of Object.entries(collections)) {
      // A running server counts the figures again, and moves these two on.
      if (name.startsWith('figure_')) continue;
      for (const document of documents.filter(({ _id }) => !['format', 'scanner'].includes(_id))) {
        // A migration may add search terms.
        const { searchTerms } = document;
        expect(
          await product.db.collection(name).findOne({ _id: document._id }),
          name,
        ).toMatchObject({
          ...document,
          ...(searchTerms && { searchTerms: expect.arrayContaining(searchTerms) }),
        });
      }
    }
  });

  it('finds its messages by their domain, and by a word in a note', async () => {
    const { product, answers } = upgraded;
    const staff = staffClient(product.url, answers.cookie);
    const { id, email, notes } = answers.shown.details.find(({ notes }) => notes.length > 0);

    for (const text of [email.replace(/.*@/, ''), notes[0].text]) {
      const { body } = await staff.post('/messages/search', { text });
      expect(body.messages, text).toContainEqual(expect.objectContaining({ id }));
    }
  });

  it('knows a repeat by its stored key, from a partner that the release registered', async () => {
    const { product, collections } = upgraded;
    const changed = { ...KEYED_POST, body: KEYED_POST.body.replace('audytu', 'szkolenia') };

    expect((await fetch(`${product.url}/api/contact`, KEYED_POST)).status).toBe(201);
    expect(await (await fetch(`${product.url}/api/contact`, changed)).json()).toMatchObject({
      code: 'idempotency_key_reused',
    });
    expect(await product.db.collection('contact_messages').countDocuments()).toBe(
      collections.contact_messages.documents.length,
    );
  });

  it('sends the deliveries that were pending, and no others', async () => {
    const [smtp, webhook] = await Promise.all([startSmtpReceiver(), startWebhookReceiver()]);
    onTestFinished(() => Promise.all([smtp.stop(), webhook.stop()]));
    const { product, answers, stop } = await upgrade({ ...smtp.env, ...webhook.env });
    onTestFinished(stop);
    const { id } = answers.shown.details.find(({ email }) => email === 'pending@example.com');

    const sent = { state: 'sent' };
    await expect
      .poll(() => product.db.collection('contact_messages').findOne({ _id: id }), {
        timeout: 60_000,
      })
      .toMatchObject({ deliveries: { staff: sent, confirmation: sent, webhook: sent } });
    const mailIds = smtp.mails
      .map(({ messageId }) => messageId)
      .filter((mailId) => !mailId.includes('.digest@'));
    expect(mailIds.sort()).toEqual([
      `<${id}.confirmation@example.com>`,
      `<${id}.staff@example.com>`,
    ]);
    expect(webhook.events.map(({ data }) => data.id)).toEqual([id]);
  });

  it('offers every setting, route, prop and export column', async () => {
    const { product, names, answers, stop } = await upgrade();
    onTestFinished(stop);

    expect(missingFrom(SETTING_NAMES, names.settings)).toEqual([]);
    expect(missingFrom(await listProps(product), names.props)).toEqual([]);
    expect(
      await probeRoutes(product, Object.keys(names.routes), answers.shown.exported.at(-1).id),
    ).toEqual(names.routes);
    // In the same places too, since a spreadsheet may read them by position.
    const columns = await listExportColumns(product, PARTNER_ORIGIN);
    for (const [name, released] of Object.entries(names.exportColumns)) {
      expect(columns[name].slice(0, released.length)).toEqual(released);
    }
  });
});

it('offers every command and flag of every release', async () => {
  const offered = await listCommands({ cli: helpOf });
  for (const release of releasesWith('names.json')) {
    expect(missingFrom(offered, openRelease(release).names.commands)).toEqual([]);
  }
});

it.each(releasesWith('backup.gz'))('restores the backup that %s made', async (release) => {
  const { readBackup, answers } = openRelease(release);
  const file = join(temporaryFolder(), 'backup.gz');
  writeFileSync(file, readBackup());
  const product = await startProduct();
  onTestFinished(product.stop);

  expect(await product.cli(['restore', file, '--yes'])).toMatchObject({ code: 0, stderr: '' });
  expect(await stagedIn(product.db)).toEqual([]);
  const anna = await logIn(product.url, 'anna');
  const { exported, details, ...shown } = await readAnswers(product, anna);
  const { partners, receipt, firstAuditEntry } = answers.shown;
  expect(shown).toMatchObject({ partners, receipt, firstAuditEntry });
  // A restore changes what was waiting to be sent.
  const withoutDeliveries = (all) =>
    all.map(({ deliveries, deliveryFailed, ...message }) => message);
  expect(exported).toMatchObject(withoutDeliveries(answers.shown.exported));
  expect(details).toMatchObject(withoutDeliveries(answers.shown.details));

  await expect(logIn(product.url, 'ola')).rejects.toThrow('401');
  expect(JSON.stringify((await anna.get('/saved-replies')).body)).toContain(SAVED_REPLY.text);
  expect((await anna.get('/banner?partner=Kancelaria')).body).toMatchObject({
    versions: [{ version: 2, config: BANNER }, { version: 1 }],
    draft: { config: { theme: 'dark' } },
  });
  const { _id } = await product.db.collection('scans').findOne();
  expect((await anna.get(`/scans/${_id}/report`)).body).toContain('_ga');
});
