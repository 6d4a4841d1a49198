import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { expect, it } from 'vitest';
import { parseConfig, SETTING_NAMES } from '../../app/config';

it('has a default for everything, and treats an empty value as unset', () => {
  expect(parseConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    publicUrl: 'http://localhost:3000',
    widgetsUrl: '/widgets/',
    trustProxy: undefined,
    staffRequire2fa: false,
    contactRateLimit: 20,
    retentionHandledDays: 180,
    mail: undefined,
  });
});

it('reads addresses as people write them', () => {
  const config = parseConfig({
    HOST: '::',
    PUBLIC_URL: 'HTTPS://Reduta.example/',
    WIDGETS_URL: 'https://cdn.example/v2/remoteEntry.js',
    SMTP_URL: 'smtps://user:p%40ss@smtp.example:465',
    MAIL_FROM: '"Reduta, biuro" <biuro@example.com>',
    MAIL_TO: '\u200ea@example.com, "Nowak, Jan" <b@example.com>',
    COMPANY_PHONE: '+48 (22) 123-45-67',
  });
  expect(config).toMatchObject({
    publicUrl: 'https://reduta.example',
    widgetsUrl: 'https://cdn.example/v2/',
    mail: {
      from: { name: 'Reduta, biuro', address: 'biuro@example.com' },
      to: [{ address: 'a@example.com' }, { name: 'Nowak, Jan', address: 'b@example.com' }],
    },
  });
  expect(config.sampleSettings).not.toContain('COMPANY_PHONE');
});

it.each([
  ['PL', ['pl']],
  ['en, pl', ['pl', 'en']],
  ['pl;en;', ['pl', 'en']],
])('reads SITE_LANGUAGES=%s', (SITE_LANGUAGES, languages) => {
  expect(parseConfig({ SITE_LANGUAGES }).languages).toEqual(languages);
});

it.each([
  ['SITE_LANGUAGES', 'pl,de'],
  ['SITE_LANGUAGES', 'EN'],
  ['PORT', '80a'],
  ['PORT', '70000'],
  ['HOST', 'localhost:3000'],
  ['PUBLIC_URL', 'reduta.example'],
  ['PUBLIC_URL', 'https://reduta.example/strona'],
  ['MONGODB_URI', 'postgres://user:hunter2@db'],
  ['WIDGETS_URL', 'widgets'],
  ['TRUST_PROXY', 'true'],
  ['CONTACT_RATE_LIMIT', '-1'],
  ['RETENTION_HANDLED_DAYS', '1.5'],
  ['SMTP_URL', 'smtp://user:12#hunter2@smtp.example'],
  ['MAIL_TO', 'biuro'],
  ['WEBHOOK_SECRET', 'hunter2'],
  ['WEBHOOK_FORMAT', 'slack'],
  ['COMPANY_LINKEDIN', 'javascript:alert(1)'],
])('names %s when it is %j, without repeating a secret', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(
    new RegExp(`^Bad setting ${name}: expected (?!.*hunter2).+$`),
  );
});

it('asks for the rest of a half-configured channel', () => {
  expect(() => parseConfig({ SMTP_URL: 'smtp://localhost' })).toThrow('MAIL_FROM');
  expect(() => parseConfig({ WEBHOOK_URL: 'https://crm.example' })).toThrow('WEBHOOK_SECRET');
});

it('is fully described by .env.example, whose values are valid', () => {
  const example = parse(readFileSync('.env.example', 'utf8').replace(/^#(?=[A-Z])/gm, ''));
  expect(Object.keys(example).sort()).toEqual(SETTING_NAMES.toSorted());
  expect(parseConfig({ ...example, WEBHOOK_URL: '' }).sampleSettings).toContain('COMPANY_EMAIL');
});
