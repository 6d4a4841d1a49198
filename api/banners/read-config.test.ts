import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CATALOGUE } from './catalogue/catalogue';
import { BannerConfigError } from './config-error';
import { describeService } from './describe-service';
import { expandConfig } from './expand-config';
import { readConfig } from './read-config';

const SEED = { seed: 2026, numRuns: 300 };
const ORIGINS = ['https://www.sklep.example', 'https://*.sklep.example', 'http://localhost:3000'];
const MINIMAL = { controller: 'Sklep sp. z o.o.', policyUrl: 'https://www.sklep.example/cookies' };
const CHAT = {
  id: 'czat',
  name: 'Czat',
  provider: 'Czat S.A.',
  category: 'functional',
  purpose: { pl: 'Rozmowa' },
};

function faults(fields, origins = ORIGINS) {
  try {
    readConfig({ ...MINIMAL, ...fields }, origins, 'en');
    return {};
  } catch (error) {
    return error.errors;
  }
}

it.each([
  ['controller', { controller: undefined }],
  ['controller', { controller: ' \u200b' }],
  ['policyUrl', { policyUrl: 'javascript:alert(1)' }],
  ['policyUrl', { policyUrl: '/cookies' }],
  ['policyURL', { policyURL: 'https://a.example' }],
  ['consentMode', { consentMode: 'true' }],
  ['position', { position: 'top' }],
  ['colors.accent', { colors: { accent: 'red;}body{display:none' } }],
  ['colors.text', { colors: { text: '#fff', background: '#ffffff' } }],
  ['colors.accentText', { colors: { accent: '#ffd700', accentText: '#fff' } }],
  ['texts.de', { texts: { de: {} } }],
  ['texts.pl.tytul', { texts: { pl: { tytul: 'A' } } }],
  ['texts.pl.title', { texts: { pl: { title: { html: 'A' } } } }],
  ['services', { services: 'youtube' }],
  ['services[1]', { services: ['youtube', 'jutub'] }],
  ['services[1]', { services: ['youtube', 'YouTube'] }],
  ['services[0]', { services: [7] }],
  ['services[0].id', { services: [{ ...CHAT, id: 'marketing' }] }],
  ['services[0].category', { services: [{ ...CHAT, category: 'statistics' }] }],
  ['services[0].purpose.pl', { services: [{ ...CHAT, purpose: { en: 'Chat' } }] }],
  ['services[0].script', { services: [{ ...CHAT, script: 'https://a.example/a.js' }] }],
  ['services[0].policyUrl', { services: [{ ...CHAT, policyUrl: 'data:text/html,a' }] }],
  ['services[0].hosts[0]', { services: [{ ...CHAT, hosts: ['czat example'] }] }],
  ['services[0].cookies[0].name', { services: [{ ...CHAT, cookies: [{ name: '*' }] }] }],
  ['services[0].cookies[0].days', { services: [{ ...CHAT, cookies: [{ name: 'ab', days: -1 }] }] }],
  [
    'services[0].cookies[0].days',
    { services: [{ ...CHAT, cookies: [{ name: 'ab', days: '1.095' }] }] },
  ],
  ['services[0].cookies[0].name', { services: [{ ...CHAT, cookies: [{ name: '#-#' }] }] }],
  ['services[0].hosts[0]', { services: [{ ...CHAT, hosts: ['czat.example/*/okno'] }] }],
  ['shareDomain', { shareDomain: 'https://sklep.example/blog' }],
  ['texts.pl.controller', { texts: { pl: { controller: 'Administrator: {administrator}' } } }],
  ['texts.pl.namedServices', { texts: { pl: { namedServices: 'Używamy: {usługi}' } } }],
  ['texts.en.placeholder', { texts: { en: { placeholder: 'Ask {controller}' } } }],
  ['texts.pl.description', { texts: { pl: { description: '{controller} używa cookies' } } }],
  ...['PL', 'no', 'EL', 'RE', 'FX', 'XX', 'EU', 'ZZ', 'UN'].map((code) => [
    'services[0].transfers[1]',
    { services: [{ ...CHAT, transfers: ['US', code] }] },
  ]),
])('names %s as the fault of %j', (field, fields) => {
  expect(Object.keys(faults(fields))).toEqual([field]);
});

it.each([
  ['pl', ['https://sklep.pl'], 'public suffix'],
  ['com.pl', ['https://sklep.com.pl'], 'public suffix'],
  ['github.io', ['https://sklep.github.io'], 'public suffix'],
  ['inny.example', ORIGINS, 'not under'],
  ['klep.example', ORIGINS, 'not under'],
  ['www.sklep.example', ORIGINS, 'not under'],
  ['sklep.example', [...ORIGINS, 'https://sklep.pl'], 'not under'],
  ['sklep.example', ['http://localhost:3000'], 'not under'],
  ['127.0.0.1', ['http://127.0.0.1'], 'must be a domain'],
])('refuses to share a choice across %s for %j', (shareDomain, origins, reason) => {
  expect(faults({ shareDomain }, origins)).toEqual({
    shareDomain: expect.stringContaining(reason),
  });
});

it('names a wrong mark and a wrong country in one refusal', () => {
  const texts = { pl: { controller: 'Administratorem jest {administrator}.' } };
  expect(faults({ texts, services: [{ ...CHAT, transfers: ['PL'] }] })).toEqual({
    'texts.pl.controller': '{administrator} is not filled in here; use {controller}, {services}',
    'services[0].transfers[0]': expect.stringContaining('is in the EEA'),
  });
});

it('takes values as people type them', () => {
  const service = {
    ...CHAT,
    hosts: ['https://Czat.example/', '*.żółw.example'],
    transfers: ['us'],
  };
  const typed = {
    ...MINIMAL,
    controller: ' Sklep\n',
    shareDomain: '.Sklep.example',
    colors: { accent: '#0B6B5D' },
    services: ['YouTube ', service],
  };
  expect(readConfig(typed, ORIGINS, 'en')).toEqual({
    ...MINIMAL,
    controller: 'Sklep',
    shareDomain: 'sklep.example',
    colors: { accent: '#0b6b5d' },
    services: [
      'youtube',
      { ...CHAT, hosts: ['czat.example', 'xn--w-uga1v8h.example'], transfers: ['US'] },
    ],
  });
});

it('reads other spellings of a choice, a domain, a wildcard and a number as they were meant', () => {
  const typed = {
    ...CHAT,
    category: 'Functional',
    hosts: ['czat.example/*', 'cdn.example/okno/*'],
    cookies: [
      { name: '_ga_#', days: '30', domain: 'https://sklep.example' },
      { name: 'ab', days: '0.5' },
    ],
    transfers: ['uk', 'GB', 'Other'],
  };
  const fields = { theme: 'Light', revision: '2', shareDomain: 'https://sklep.example/' };
  expect(readConfig({ ...MINIMAL, ...fields, services: [typed] }, ORIGINS, 'en')).toEqual({
    ...MINIMAL,
    theme: 'light',
    revision: 2,
    shareDomain: 'sklep.example',
    services: [
      {
        ...CHAT,
        hosts: ['czat.example', 'cdn.example/okno'],
        cookies: [
          { name: '_ga_*', days: 30, domain: 'sklep.example' },
          { name: 'ab', days: 0.5 },
        ],
        transfers: ['GB', 'other'],
      },
    ],
  });
});

it.each([
  ['Google Analytics', { id: 'google-analytics' }],
  ['Google Analytics', { hosts: ['czat.example', 'region1.google-analytics.com/g'] }],
  ['Meta Pixel', { hosts: ['facebook.net'] }],
  ['TikTok Pixel', { hosts: ['analytics.tiktok.com'] }],
  ['Hotjar', { name: 'hotjar' }],
  ['Google Analytics', { name: 'Google Analytics 4' }],
  ['Google Analytics', { cookies: [{ name: '_ga', days: 400 }] }],
])('refuses %s as a necessary service with %j', (tracker, fields) => {
  expect(faults({ services: [{ ...CHAT, ...fields, category: 'necessary' }] })).toEqual({
    'services[0].category': expect.stringContaining(tracker),
  });
  expect(faults({ services: [{ ...CHAT, ...fields }] })).toEqual({});
});

it.each([{ id: 'google-recaptcha' }, { hosts: ['connect.facebook.net/pl_PL/sdk.js'] }])(
  'takes a necessary service with %j, which is no tracker',
  (fields) => {
    expect(faults({ services: [{ ...CHAT, ...fields, category: 'necessary' }] })).toEqual({});
  },
);

it("does not send the visitors of a form with reCAPTCHA to Google's privacy policy", () => {
  const { wording } = expandConfig({ ...MINIMAL, services: ['google-recaptcha', 'stripe'] });
  const [recaptcha, stripe] = wording.en.services;
  expect(recaptcha).not.toHaveProperty('policyUrl');
  expect(stripe.facts.join()).toContain('__stripe_mid (1 year), __stripe_sid (30 minutes)');
});

it('refuses any value by a field, or gives a configuration that reads back the same', () => {
  const fields = fc.constantFrom(
    'controller',
    'policyUrl',
    'shareDomain',
    'revision',
    'colors',
    'texts',
    'services',
  );
  const ownFields = fc.constantFrom(
    'id',
    'name',
    'purpose',
    'hosts',
    'cookies',
    'transfers',
    'policyUrl',
  );
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.array(fc.domain()),
    fc.webUrl(),
  );
  const changes = fc.oneof(
    fc.tuple(fields, value).map(([name, typed]) => ({ [name]: typed })),
    fc.tuple(ownFields, value).map(([name, typed]) => ({ services: [{ ...CHAT, [name]: typed }] })),
  );
  let accepted = 0;
  const property = fc.property(changes, (changed) => {
    let config;
    try {
      config = readConfig({ ...MINIMAL, ...changed }, ORIGINS, 'pl');
    } catch (error) {
      expect(error).toBeInstanceOf(BannerConfigError);
      return void expect(Object.keys(error.errors)[0]).toMatch(RegExp(`^${Object.keys(changed)}`));
    }
    accepted++;
    expect(readConfig(JSON.parse(JSON.stringify(config)), ORIGINS, 'pl')).toEqual(config);
    expect(expandConfig(config).wording.en.services).toHaveLength(config.services?.length ?? 0);
  });
  fc.assert(property, SEED);
  expect(accepted).toBeGreaterThan(10);
});

it('has a catalogue whose every entry has a source, and would pass as a service of your own', () => {
  const services = CATALOGUE.map(({ sources, ...service }) => service);
  expect(readConfig({ ...MINIMAL, services }, ORIGINS, 'en').services).toEqual(services);
  expect(CATALOGUE.filter(({ sources }) => !sources.some((url) => URL.canParse(url)))).toEqual([]);
});

it.each([
  [0, 'do zamknięcia przeglądarki'],
  [30 / 1440, '30 minut'],
  [0.5, '12 godzin'],
  [1, '1 dzień'],
  [90, '90 dni'],
  [395, '13 miesięcy'],
  [730, '2 lata'],
])('words a lifetime of %d days as "%s"', (days, words) => {
  const { facts } = describeService({ ...CHAT, hosts: [], cookies: [{ name: 'ab', days }] }, 'pl');
  expect(facts).toEqual([
    ['Dostawca', 'Czat S.A.'],
    ['Cookies', `ab (${words})`],
  ]);
});
