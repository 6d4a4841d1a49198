import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { TRAP_FIELD } from '#contract/contact-fields';
import { addMonths } from '#platform/time';
import { setStatus } from '../status';
import { startRig } from '#testing/api/delivery-rig';
import { enquiry, submit } from '#testing/api/enquiry';
import { startTestApp } from '#testing/api/test-app';

const PREFILL = 'Jako członek Izby zgłaszam naszą spółkę do jesiennego przeglądu zabezpieczeń.';
/** Honest, from a lenders' association, but with two phrases that adverts use. */
const LIKE_AN_ADVERT = 'Udzielamy chwilówek bez zaświadczeń i bez BIK. Prosimy o audyt RODO.';

let app;
beforeAll(async () => void (app = await startTestApp({ PUBLIC_URL: 'https://firma.example' })));
beforeEach(async () => void (await app.database.messages.deleteMany({})));
afterAll(() => app.stop());

const unlabelled = () => app.database.messages.countDocuments({ status: 'new', suspicion: null });
const verdictOn = async (changes) => {
  const { quarantine, suspicion } = await submit(app, changes);
  return { held: quarantine?.reasons, label: suspicion };
};
const mark = async (changes) => setStatus(app, (await submit(app, changes))._id, 'spam');

it.each([
  ['a prefill', PREFILL],
  ['a sentence from a slide', 'Byłem na webinarze o NIS2 i chcę materiały.'],
  ['a link to our own site', 'Pytam o ofertę ze strony https://www.firma.example/uslugi/nis2'],
  ['the self-check', 'Wynik testu NIS2: Podmiot ważny.\nSektor: Woda pitna'],
])('passes on %s from 100 people, though staff marked a test of it', async (_, message) => {
  await mark({ message });
  const postNatively = (fields) =>
    fetch(`${app.url}/api/contact`, { method: 'POST', body: new URLSearchParams(fields) });
  const post = (fields, n) => (n % 2 ? postNatively(fields) : app.post('/api/contact', fields));
  await Promise.all(Array.from({ length: 100 }, (_, n) => post(enquiry({ message }), n)));
  expect(await unlabelled()).toBe(100);
});

it('counts for nothing the words that a page supplied, whatever they look like', async () => {
  const message = `${LIKE_AN_ADVERT} https://katalog.example`;
  for (let n = 0; n < 5; n++) await mark({ message });
  const post = () => app.post('/api/contact?prefilled=1', enquiry({ message }));
  await Promise.all(Array.from({ length: 60 }, post));
  expect(await unlabelled()).toBe(60);
});

it('labels a text that many send with a link to a third site, and holds it sooner', async () => {
  const message = 'Your website could get far more visitors. See https://rank.example/offer';
  await Promise.all(
    Array.from({ length: 60 }, () => app.post('/api/contact', enquiry({ message }))),
  );
  const held = await app.database.messages.countDocuments({ status: 'spam' });
  expect([await unlabelled(), held]).toEqual([5, 10]);

  const other = `${message}/2`;
  await mark({ message: other });
  expect((await mark({ message: other })).quarantine).toBeUndefined();
  expect(await verdictOn({ message: other })).toEqual({ held: ['marked_text'] });
});

it('stops clearing a text when its released message goes back to spam', async () => {
  const send = () => submit(app, { message: LIKE_AN_ADVERT });
  for (let n = 0; n < 6; n++) await send();
  const { _id } = await send();
  await setStatus(app, _id, 'new');
  await setStatus(app, _id, 'spam');
  expect((await send()).status).toBe('spam');
});

it('holds any text past 200 copies in a day', async () => {
  const post = () => app.post('/api/contact', enquiry({ message: PREFILL }));
  await Promise.all(Array.from({ length: 200 }, post));
  expect(await unlabelled()).toBe(200);
  expect(await verdictOn({ message: PREFILL })).toEqual({ held: ['repeated_text'] });
});

it('only labels the next message of a client whose duplicates were marked', async () => {
  const email = 'klient@example.com';
  await submit(app, { email, message: PREFILL });
  for (let copy = 0; copy < 3; copy++) {
    await setStatus(app, (await submit(app, { email, message: `${PREFILL} A` }))._id, 'spam');
  }
  const message = 'Mamy ransomware na serwerach, prosimy o pilny telefon.';
  expect(await verdictOn({ email, message })).toEqual({ label: ['marked_sender'] });
  expect((await verdictOn({ email, message: `${PREFILL} A` })).held).toContain('marked_text');
});

it('holds a sender with three marked texts, and a text with five marked senders', async () => {
  const email = 'spamer@example.com';
  for (let n = 0; n < 3; n++) await mark({ email });
  expect(await verdictOn({ email })).toEqual({ held: ['marked_sender'] });

  for (let n = 0; n < 4; n++) await mark({ message: PREFILL });
  expect((await mark({ message: PREFILL })).quarantine).toBeUndefined();
  expect(await verdictOn({ message: PREFILL })).toEqual({ held: ['marked_text'] });
});

it('clears a text on release, for those who wait and for those who come later', async (context) => {
  const { app, smtp } = await startRig(context);
  const send = (changes) => submit(app, { message: LIKE_AN_ADVERT, ...changes });
  for (let n = 0; n < 5; n++) await send();
  const [first, second] = [await send(), await send({ message: `${LIKE_AN_ADVERT}!` })];
  const staying = [
    await send({ email: second.email }),
    await send({ [TRAP_FIELD]: 'x' }),
    await send({ [TRAP_FIELD]: 'x', message: PREFILL }),
  ];
  expect([first.status, second.status]).toEqual(['spam', 'spam']);

  await setStatus(app, first._id, 'new', 'spam', 'anna');
  await expect.poll(() => smtp.about(second._id, 'staff')).toHaveLength(1);
  expect(await second.reload()).toMatchObject({
    status: 'new',
    expiresAt: addMonths(second.createdAt, 24),
    history: [{ kind: 'status', status: 'new', actor: null }],
  });
  for (const { reload } of staying) expect((await reload()).status).toBe('spam');

  await setStatus(app, first._id, 'done');
  await setStatus(app, second._id, 'spam');
  const later = await send();
  expect([later.status, later.suspicion]).toEqual(['new', undefined]);
});

it('clears nothing when a held message is only closed', async () => {
  await mark({ message: LIKE_AN_ADVERT });
  const held = await submit(app, { message: LIKE_AN_ADVERT });
  const waiting = await submit(app, { message: LIKE_AN_ADVERT });
  await setStatus(app, held._id, 'done');
  expect((await waiting.reload()).status).toBe('spam');
  expect(await verdictOn({ message: LIKE_AN_ADVERT })).toEqual({ held: ['marked_text'] });
});
