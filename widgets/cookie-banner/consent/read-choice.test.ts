import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { choose } from './choose';
import { consentStore, isGranted } from './consent-store';
import { correctRecord, readChoice } from './read-choice';

const SEED = { seed: 2026, numRuns: 300 };
const NOW = new Date('2026-06-15T12:00:00Z');
const storage = new Map();
const choices = fc.record({
  functional: fc.boolean(),
  analytics: fc.boolean(),
  marketing: fc.boolean(),
});
const revisions = fc.integer({ min: 1, max: 5 });

function chooseUnder(settings, choice) {
  consentStore.setState({ settings: { api: '', ...settings }, record: null, services: [] }, true);
  choose(choice, { view: 'settings', button: 'save' });
  return consentStore.getState();
}

beforeEach(() => {
  storage.clear();
  vi.setSystemTime(NOW);
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
  });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('location', new URL('https://partner.example/'));
  vi.stubGlobal('window', location);
  // Receipts stay unanswered.
  vi.stubGlobal('fetch', () => new Promise(() => undefined));
});
afterEach(() => void vi.useRealTimers());

it('reads back the last choice, unless the revision has risen since', () => {
  const property = fc.property(choices, revisions, revisions, (choice, chosenAt, revision) => {
    const { record, receiptId } = chooseUnder({ revision: `${chosenAt}` }, choice);
    const stored = { necessary: true, ...choice, timestamp: NOW.toISOString() };

    expect(JSON.parse(storage.get('cookieConsent'))).toEqual(stored);
    expect(readChoice({ revision })).toMatchObject({
      record: revision > chosenAt ? null : record,
      receiptId,
    });
  });
  fc.assert(property, SEED);
});

it('holds a choice for twelve months and no longer', () => {
  chooseUnder({}, { analytics: true });
  vi.setSystemTime('2027-06-15T11:59:59.999Z');
  expect(readChoice({}).record).not.toBeNull();
  vi.setSystemTime('2027-06-15T12:00:00Z');
  expect(readChoice({}).record).toBeNull();
});

it('takes no junk for a choice, and can write over it', () => {
  const junk = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((unsent) => JSON.stringify({ unsent })),
  );
  const property = fc.property(junk, junk, choices, (record, meta, choice) => {
    storage.set('cookieConsent', record).set('cookieConsent:meta', meta);
    expect(readChoice({}).record).toBeNull();

    chooseUnder({}, choice);
    expect(readChoice({}).record).toMatchObject(choice);
  });
  fc.assert(property, SEED);
});

it('takes no record with a damaged field', () => {
  const fields = fc.constantFrom('functional', 'analytics', 'marketing', 'timestamp');
  const damage = fc.constantFrom(undefined, null, 'true', 1, {}, '2999-01-01T00:00:00Z');
  const property = fc.property(choices, fields, damage, (choice, field, value) => {
    const record = { necessary: true, ...choice, timestamp: NOW.toISOString(), [field]: value };
    storage.set('cookieConsent', JSON.stringify(record));
    expect(readChoice({}).record).toBeNull();
    correctRecord({}, null);
    expect(readChoice({}).record).toBeNull();
  });
  fc.assert(property, SEED);
});

it('keeps the stored record true to what runs, under any revision and Privacy Control', () => {
  const loads = fc.array(fc.record({ revision: revisions, gpc: fc.boolean() }), { maxLength: 6 });
  const property = fc.property(choices, revisions, loads, (choice, chosenAt, pages) => {
    navigator.globalPrivacyControl = false;
    chooseUnder({ revision: chosenAt }, choice);
    for (const { revision, gpc } of pages) {
      navigator.globalPrivacyControl = gpc;
      correctRecord({ revision }, readChoice({ revision }).record);
      const counts = revision <= chosenAt;

      expect(JSON.parse(storage.get('cookieConsent'))).toMatchObject({
        functional: counts && choice.functional,
        analytics: counts && choice.analytics,
        marketing: counts && choice.marketing && !gpc,
      });
    }
  });
  fc.assert(property, SEED);
});

it('turns marketing off when Global Privacy Control comes after the choice', () => {
  chooseUnder({}, { analytics: true, marketing: true });
  navigator.globalPrivacyControl = true;
  expect(readChoice({}).record).toMatchObject({ analytics: true, marketing: false });

  chooseUnder({}, { marketing: true });
  expect(readChoice({}).record).toMatchObject({ marketing: true });
});

it('keeps the latest twenty unsent receipts', () => {
  const ids = Array.from({ length: 25 }, () => chooseUnder({}, {}).receiptId);
  const { unsent } = JSON.parse(storage.get('cookieConsent:meta'));
  expect(unsent.map(({ id }) => id)).toEqual(ids.slice(5));
});

it('grants only the four categories', () => {
  const { record } = chooseUnder({}, { functional: true, analytics: true, marketing: true });
  expect(
    ['timestamp', 'toString', ''].filter((name) => isGranted(name, { record, services: [] })),
  ).toEqual([]);
  expect(isGranted('necessary', { record: null, services: [] })).toBe(true);
});
