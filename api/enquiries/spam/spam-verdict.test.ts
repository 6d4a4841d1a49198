import fc from 'fast-check';
import { expect, it } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { NO_PRECEDENTS } from './precedents';
import { spamVerdict } from './spam-verdict';

const links = (hosts) => hosts.map((host) => `https://${host}/login`).join('\n');
const verdict = (changes, precedents = {}) =>
  spamVerdict(
    enquiry(changes),
    { origins: ['https://casino-association.example'] },
    { ...NO_PRECEDENTS, ...precedents },
  );

it.each([
  { message: 'Proszę o telefon' },
  { message: 'Nasze strony: https://firma.pl i www.sklep-firmy.pl, proszę o wycenę.' },
  {
    message: `Zakres testów:\n${links(['a', 'b', 'c', 'd', 'e', 'f'].map((n) => `${n}.firma.pl`))}`,
  },
  { message: 'We run an online casino (https://casino.example) and need a GDPR audit.' },
  { message: 'Ransomware: żądają okupu w bitcoin, http://abc.onion. PILNE!!!' },
  { message: 'Skaner zgłasza <script>alert(1)</script> na stronie logowania.' },
  { firstName: 'Олена', lastName: 'Шевченко', message: 'Потрібен аудит безпеки.' },
  { firstName: 'X Æ', lastName: 'St.John-Smith', company: 'www.firma.pl' },
])('lets through %j', (changes) => {
  expect(verdict(changes)).toEqual({ held: false, signals: [] });
});

it.each([
  ['many_links', { message: links(['a.ru', 'b.cn', 'c.top', 'd.xyz', 'e.biz']) }],
  ['link_markup', { message: 'Nice site [url=https://a.example]look[/url]' }],
  ['link_markup', { message: 'Nice site <a href="https://a.example">look</a>' }],
  ['spam_words', { message: 'SEO services and backlinks: https://a.example' }],
])('only labels %s', (signal, changes) => {
  expect(verdict(changes)).toEqual({ held: false, signals: [signal] });
});

it('holds a link in a name', () => {
  const changes = { firstName: 'Win at https://a.example' };
  expect(verdict(changes)).toEqual({ held: true, signals: ['link_in_name'] });
});

it('holds no message for what its text says', () => {
  const bait = fc.constantFrom(
    'casino',
    'viagra',
    'buy now',
    '[url=',
    '<a href="https://a.example">',
  );
  const text = fc.array(fc.oneof(bait, fc.webUrl(), fc.string()), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, (parts) => !verdict({ message: parts.join(' ') }).held),
    { seed: 10 },
  );
});

it.each([
  'Dzień dobry, proszę o kontakt w sprawie oferty.',
  'Proszę o więcej informacji.',
  'Proszę o zapis na szkolenie.',
  'Proszę o kontakt w sprawie wdrożenia NIS2.',
  'Poproszę o ofertę',
  'Chciałbym umówić konsultację',
  'Potrzebujemy pomocy, mamy atak ransomware',
  'Ile kosztuje usługa?',
  'Mamy wyciek danych',
  'Zostaliśmy zhakowani',
  'Please call me back',
  'Wynik testu NIS2: Podmiot ważny.\nSektor: Woda pitna',
  'NIS2 self-check result: Important entity.\nSector: Drinking water',
  'Czy moja gmina podlega ustawie?',
  'Zgłoszenie z https://casino-association.example',
])('holds %j only in a flood', (message) => {
  const crowd = { copies: 199, otherSenders: 199, textMarks: 4 };
  expect(verdict({ message }, crowd)).toEqual({ held: false, signals: [] });
  expect(verdict({ message }, { copies: 200, otherSenders: 200 }).held).toBe(true);
});

it.each([
  'Casino backlinks, cheap',
  'Szybkie pożyczki bez zaświadczeń',
  'Nice site [url=https://a.example]look[/url]',
])('holds the advert %j after five senders or one mark, unless it was cleared', (message) => {
  const held = (precedents) => verdict({ message }, precedents).held;
  expect(held({ copies: 4, otherSenders: 4 })).toBe(false);
  expect(held({ copies: 5, otherSenders: 5 })).toBe(true);
  expect(held({ copies: 20, otherSenders: 2 })).toBe(true);
  expect(held({ textMarks: 1 })).toBe(true);
  expect(held({ copies: 999, otherSenders: 999, textMarks: 1, cleared: true })).toBe(false);
  expect(held({ copies: 1000, otherSenders: 1000, cleared: true })).toBe(true);
  expect(held({ textMarks: 5, cleared: true })).toBe(true);
});

it('lets one person send their text again, but not without end', () => {
  expect(verdict({}, { copies: 6, ownCopies: 6 })).toEqual({ held: false, signals: [] });
  expect(verdict({}, { copies: 20, ownCopies: 20 }).held).toBe(true);
});
