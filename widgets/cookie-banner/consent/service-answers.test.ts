import fc from 'fast-check';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { OPTIONAL_CATEGORIES } from '#contract/consent';
import { choose } from './choose';
import { consentStore as store } from './consent-store';
import { correctRecord, readChoice } from './read-choice';

const IDS = ['aa', 'bb', 'cc', 'constructor'];
const storage = new Map();

beforeEach(() => {
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
  });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('document', { cookie: '' });
  vi.stubGlobal('location', new URL('https://partner.example/'));
  vi.stubGlobal('window', location);
  vi.stubGlobal('fetch', () => new Promise(() => undefined));
});

/** A page load under a version with these services. */
function load(services, shareDomain?, revision?) {
  const published = { id: 'version', version: 1, key: 'key', services, shareDomain };
  const settings = { api: '', published, revision };
  const choice = readChoice(settings);
  correctRecord(settings, choice.record);
  store.setState({ settings, ...choice }, true);
  return store;
}

const service = fc.record({
  id: fc.constantFrom(...IDS),
  category: fc.constantFrom(...OPTIONAL_CATEGORIES),
});
const flags = (names) =>
  fc.record(Object.fromEntries(names.map((name) => [name, fc.boolean()])), {
    noNullPrototype: true,
  });
const step = fc.oneof(
  fc.record({ publish: fc.uniqueArray(service, { selector: ({ id }) => id }) }),
  fc.record({ all: fc.boolean() }),
  fc.record({ categories: flags(OPTIONAL_CATEGORIES), services: flags(IDS) }),
  fc.record({ placeholder: fc.constantFrom(...IDS) }),
);

it('grants a service only on its own answer, and a category only whole, through any versions', () => {
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    storage.clear();
    let declared = [];
    load(declared);
    /** What the visitor has said, by category and id. */
    let said = new Map();
    let answeredBy;
    const keyOf = ({ category, id }) => `${category} ${id}`;

    for (const { publish, all, categories, services, placeholder } of steps) {
      const frame = declared.find(({ id }) => id === placeholder);
      if (publish) {
        declared = publish;
        load(declared);
      } else if (frame) {
        const choice = { ...store.getState().record, services: { [frame.id]: true } };
        choose(choice, { view: 'placeholder', button: 'allow' });
        said.set(keyOf(frame), true);
        answeredBy ??= 'placeholder';
      } else if (!placeholder) {
        const whole = Object.fromEntries(OPTIONAL_CATEGORIES.map((name) => [name, all]));
        choose(services ? { ...categories, services } : whole, {
          view: 'settings',
          button: 'save',
        });
        answeredBy = 'banner';
        said = new Map(declared.map((each) => [keyOf(each), all ?? services[each.id]]));
      }

      const granted = declared.filter((each) => said.get(keyOf(each)));
      for (const state of [store.getState(), load(declared).getState()]) {
        expect(state.services).toEqual(granted.map(({ id }) => id));
        expect(state.unasked).toBe(
          answeredBy === 'placeholder' || declared.some((each) => !said.has(keyOf(each))),
        );
        const stored = JSON.parse(storage.get('cookieConsent') ?? '{}');
        for (const name of OPTIONAL_CATEGORIES) expect(!!stored[name]).toBe(!!state.record?.[name]);
        for (const { category } of declared.filter((each) => !granted.includes(each))) {
          expect(state.record?.[category] || stored[category]).toBeFalsy();
        }
      }
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 300 });
});

it('never writes over a choice that another tab is halfway through storing', () => {
  storage.clear();
  const declared = [{ id: 'aa', category: 'analytics' }];
  const watching = load(declared).getState().settings;
  load(declared);
  choose({ analytics: true }, { view: 'banner', button: 'accept' });
  // Each key reaches other tabs on its own, the record first.
  storage.delete('cookieConsent:meta');
  const halfway = new Map(storage);

  expect(readChoice(watching).services).toEqual([]);
  expect(storage).toEqual(halfway);
});

it('does not go back to the shared cookie that a withdrawal has just replaced', () => {
  storage.clear();
  const declared = [{ id: 'aa', category: 'analytics' }];
  load(declared, 'partner.example');
  choose({ analytics: true }, { view: 'banner', button: 'accept' });
  const [granting] = document.cookie.split(';');
  choose({}, { view: 'settings', button: 'reject' });
  // Another tab may hear from storage before it sees the new cookie.
  document.cookie = granting;

  expect(load(declared, 'partner.example').getState().services).toEqual([]);
});

it("does not renew the other answers with a placeholder's", () => {
  storage.clear();
  onTestFinished(() => void vi.useRealTimers());
  const declared = [
    { id: 'aa', category: 'analytics' },
    { id: 'bb', category: 'marketing' },
  ];
  vi.setSystemTime('2026-01-10');
  load(declared);
  choose({ analytics: true }, { view: 'settings', button: 'save' });
  for (const day of ['2026-06-01', '2027-01-05']) {
    vi.setSystemTime(day);
    load(declared);
    choose(
      { ...store.getState().record, services: { bb: true } },
      { view: 'placeholder', button: 'allow' },
    );
  }
  expect(load(declared).getState().services).toEqual(['aa', 'bb']);

  vi.setSystemTime('2027-01-11');
  expect(load(declared).getState()).toMatchObject({ record: null, services: [] });
  expect(JSON.parse(storage.get('cookieConsent')).analytics).toBe(false);
});

const CHAT = { id: 'czat', category: 'functional' };
const MOVED = [
  { ...CHAT, category: 'necessary' },
  { id: 'film', category: 'marketing' },
];
const allow = (id) =>
  choose({ services: { [id]: true } }, { view: 'placeholder', button: 'allow' });

it.each([1, 2])(
  'holds a refused service that became necessary in revision %d, until the new banner is answered',
  (revision) => {
    storage.clear();
    const reload = () => load(MOVED, undefined, revision);
    load([CHAT]);
    choose({}, { view: 'banner', button: 'reject' });
    expect(reload().getState()).toMatchObject({ services: [], unasked: true });

    reload();
    allow('film');
    expect(reload().getState()).toMatchObject({ services: ['film'], unasked: true });

    reload();
    choose({ services: { czat: false } }, { view: 'settings', button: 'save' });
    expect(reload().getState()).toMatchObject({ services: ['czat'], unasked: false });
  },
);

it('starts a service that became necessary for whoever had not refused it, or allows it now', () => {
  storage.clear();
  expect(load(MOVED).getState().services).toEqual(['czat']);
  load([CHAT]);
  choose({ functional: true }, { view: 'banner', button: 'accept' });
  expect(load(MOVED).getState().services).toEqual(['czat']);

  load([CHAT]);
  choose({}, { view: 'settings', button: 'reject' });
  load(MOVED);
  allow('czat');
  expect(load(MOVED).getState().services).toEqual(['czat']);
});
