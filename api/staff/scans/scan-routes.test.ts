import { afterAll, beforeAll, expect, it } from 'vitest';
import { startStaffApp } from '#testing/api/staff-app';
import { sampleReport } from '#testing/scan/sample-report';
import { addPartner } from '../../partners/partners';
import { DAY, fromNow } from '#platform/time';
import { takeLease } from '#platform/db/lease';
import { applyScanRetention, endScan, queueScan, queueWeeklyScans } from '../../scan/jobs/queue';
import { endingOf } from '../../scan/jobs/results';

let app;
let count = 0;
// No scan runs here, so any program stands for a browser.
beforeAll(async () => void (app = await startStaffApp({ CHROMIUM_BIN: process.execPath })));
afterAll(() => app.stop());

async function newPartner() {
  const name = `sklep${++count}`;
  const origin = `https://${name}.example`;
  await app.database.scans.deleteMany({ openFor: { $exists: true } });
  await addPartner(app.database, name, [`https://*.${name}.example`, origin]);
  return {
    name,
    origin,
    start: (url = origin) => app.anna.post('/scans', { partner: name, url }),
    view: async () => (await app.anna.get(`/scans?partner=${name}`)).body,
    draft: async () => (await app.anna.get(`/banner?partner=${name}`)).body.draft,
    /** Stores a result as a worker would, and gives the scan. */
    async finished(result, weekly = false, url = `${origin}/`) {
      await queueScan(app.database, { partnerId: name, url, weekly });
      const lease = await takeLease(app.database.scans, {});
      await endScan(app.database, lease, await endingOf(app.database, lease.document, result));
      return app.database.scans.findOne({ _id: lease.document._id });
    },
  };
}

it("starts a scan only at a partner's registered origins", async () => {
  const { name, start, view } = await newPartner();
  const strangers = [
    'https://inny.example',
    `http://${name}.example`,
    `https://${name}.example:8443`,
    `https://${name}.example.evil.example`,
    `https://${name}.example@evil.example`,
    'file:///etc/hosts',
    '',
  ];
  for (const url of strangers) expect((await start(url)).body.errors, url).toHaveProperty('url');
  expect(await view()).toMatchObject({ scans: [], startUrl: `https://${name}.example/` });

  expect((await start(` WWW.${name}.example/oferta `)).status).toBe(204);
  expect((await view()).scans).toMatchObject([
    { state: 'queued', url: `https://www.${name}.example/oferta` },
  ]);
  expect(await app.database.auditLog.findOne({ action: 'start_scan' })).toMatchObject({
    actor: 'anna',
    subject: name,
  });
});

it('queues one scan for two clicks, and cancels only one that has not ended', async () => {
  const { start, view, finished } = await newPartner();
  const done = await finished(sampleReport());
  const answers = await Promise.all([start(), start()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);

  const lease = await takeLease(app.database.scans, {});
  expect(await takeLease(app.database.scans, {})).toBeUndefined();
  for (const id of [lease.document._id, done._id]) await app.anna.send('DELETE', `/scans/${id}`);
  expect(await app.database.scans.findOne(lease.held)).toBeNull();
  expect((await view()).scans).toMatchObject([{ id: done._id }]);
});

it('serves a report in either language under a policy that runs nothing, and as a download', async () => {
  const { _id } = await (await newPartner()).finished(sampleReport());
  const page = await app.anna.get(`/scans/${_id}/report?lang=en`);
  expect(page.body).toContain('Leaks were found');
  expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'/);
  const file = await app.anna.get(`/scans/${_id}/report?download=json`);
  expect(file.headers.get('Content-Disposition')).toBe(
    'attachment; filename="sklep.example-2026-03-01-pl.json"',
  );
  expect(file.body.findings).toHaveLength(2);
  expect((await app.anna.get('/scans/none/report')).status).toBe(404);
});

it("adds what was found to the draft once, keeps what is there, and leaves an unknown service's facts to a person", async () => {
  const { name, view, draft, finished } = await newPartner();
  const config = {
    controller: 'Sklep',
    policyUrl: 'https://sklep.example/',
    services: ['youtube'],
  };
  await app.anna.post('/banner/publish', { partner: name, config, basedOn: 0 });
  const [unknown] = sampleReport().services;
  const named = (service, title) => ({ ...unknown, service, name: title, source: 'catalogue' });
  const services = [
    unknown,
    named('hotjar', 'Hotjar'),
    named('youtube', 'YouTube'),
    { ...unknown, name: 'cdn.example', undeclared: false },
  ];
  const { _id } = await finished(sampleReport('a', { services }));
  expect((await view()).result.addable).toEqual(['t.example', 'Hotjar']);

  for (let click = 0; click < 2; click++) await app.anna.post(`/scans/${_id}/add-services`);
  const added = await draft();
  expect(added).toMatchObject({ basedOn: 1, config: { controller: 'Sklep' } });
  expect(added.config.services).toMatchObject([
    'youtube',
    { id: 't-example', hosts: ['t.example'] },
    'hotjar',
  ]);
  expect((await view()).result.addable).toEqual([]);
  const refused = await app.anna.post('/banner/publish', {
    partner: name,
    config: added.config,
    basedOn: 1,
  });
  expect(Object.keys(refused.body.errors)).toEqual([
    'services[1].provider',
    'services[1].purpose.pl',
  ]);
});

it('has news only for what the last whole scan did not show', async () => {
  const { finished } = await newPartner();
  const newsOf = async (result) => (await finished(result, true)).news?.map(({ kind }) => kind);
  const leaky = (name) => sampleReport(name, { gaps: [] });
  const clean = sampleReport('', {
    gaps: [],
    findings: [],
    services: [],
    fixes: [],
    verdict: 'clean',
  });

  expect((await finished(leaky('id_1234'))).news).toBeUndefined();
  expect(await newsOf(leaky('id_9876'))).toBeUndefined();
  expect(await newsOf('crashed')).toEqual(['unfinished']);
  expect(await newsOf('crashed')).toBeUndefined();
  expect(await newsOf(leaky('id_5555'))).toBeUndefined();
  expect(await newsOf(clean)).toBeUndefined();
  expect(await newsOf(leaky('id_5555'))).toEqual(['leak', 'question', 'undeclared']);
});

it('has news of a new kind of gap, and of a leak that returns, on a site without our banner', async () => {
  const { finished } = await newPartner();
  const newsOf = async (fields) => {
    const report = sampleReport('a', { gaps: [{ reason: 'no-banner' }], services: [], ...fields });
    return (await finished(report, true)).news?.map(({ name }) => name);
  };
  expect(await newsOf({})).toEqual(['no-banner', 't.example', 'a']);
  expect(await newsOf({ findings: [] })).toBeUndefined();
  expect(await newsOf({})).toEqual(['t.example', 'a']);
  expect(await newsOf({ findings: [], gaps: [{ reason: 'status' }] })).toEqual(['status']);
});

it('compares a weekly scan with the weeks before, whatever staff have scanned meanwhile', async () => {
  const { origin, finished } = await newPartner();
  const [old, worse] = ['a', 'b'].map((name) => sampleReport(name, { gaps: [] }));
  await finished(old, true);
  await finished({ ...old, findings: [], services: [] }, false, `${origin}/inna`);
  expect((await finished(old, true)).news).toBeUndefined();
  await finished(worse);
  expect((await finished(worse, true)).news).toEqual([{ kind: 'question', name: 'b' }]);
});

it('keeps the last useful result on show when a scan opens no page', async () => {
  const { view, finished } = await newPartner();
  const { _id } = await finished(sampleReport());
  const gaps = [{ reason: 'status', detail: '503' }];
  await finished(
    sampleReport('', {
      verdict: 'unfinished',
      phases: [],
      pages: [],
      findings: [],
      services: [],
      gaps,
    }),
  );
  const { result, scans } = await view();
  expect([result.id, scans[0].problem]).toEqual([_id, 'Strona zwróciła błąd. 503']);
});

it('gives each added service an id of its own', async () => {
  const { draft, finished } = await newPartner();
  const [unknown] = sampleReport().services;
  const services = ['a-b.example', 'a_b.example'].map((name) => ({
    ...unknown,
    name,
    hosts: [name],
  }));
  await app.anna.post(
    `/scans/${(await finished(sampleReport('a', { services })))._id}/add-services`,
  );
  expect((await draft()).config.services.map(({ id }) => id)).toEqual([
    'a-b-example',
    'a-b-example-2',
  ]);
});

it("says when the weekly address is no longer the partner's, and forgets a removed partner at once", async () => {
  const { name, origin, view, finished } = await newPartner();
  await finished(sampleReport());
  await app.anna.put('/scans/weekly', { partner: name, url: origin });
  await app.anna.post('/partners/remove-origin', { name, origin });
  expect((await view()).weekly.isRegistered).toBe(false);

  await app.anna.post('/partners/remove', { name });
  await app.anna.post('/partners/add-origin', { name, origin: 'https://nowy-wlasciciel.example' });
  expect(await view()).toMatchObject({ scans: [], result: null, weekly: null });
});

it('queues a weekly scan once when it falls due, however many servers look', async () => {
  const { name, origin, view } = await newPartner();
  await app.anna.put('/scans/weekly', { partner: name, url: origin });
  await queueWeeklyScans(app.database);
  expect((await view()).scans).toEqual([]);

  await app.database.scanSchedules.updateOne({ _id: name }, { $set: { nextAt: fromNow(-DAY) } });
  await Promise.all([queueWeeklyScans(app.database), queueWeeklyScans(app.database)]);
  const { scans, weekly } = await view();
  expect(scans).toMatchObject([{ weekly: true }]);
  expect(new Date(weekly.nextAt) > fromNow(6 * DAY)).toBe(true);

  await app.anna.put('/scans/weekly', { partner: name, url: null });
  expect((await view()).weekly).toBeNull();
});

it("keeps a report for its period, and not beyond its partner's removal", async () => {
  const [gone, kept] = [await newPartner(), await newPartner()];
  for (const { name, origin, finished } of [gone, kept]) {
    const { expiresAt } = await finished(sampleReport());
    expect(Math.round((expiresAt - Date.now()) / DAY)).toBe(180);
    await app.anna.put('/scans/weekly', { partner: name, url: origin });
  }
  await applyScanRetention(app.database, [kept.name]);
  expect(await app.database.scans.distinct('partnerId')).toEqual([kept.name]);
  expect(await app.database.scanSchedules.distinct('_id')).toEqual([kept.name]);
});
