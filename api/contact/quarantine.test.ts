import { expect, it } from 'vitest';
import { enquiry } from '../testing/enquiry';
import { quarantineReasons } from './quarantine';

const links = (hosts) => hosts.map((host) => `https://${host}/login`).join('\n');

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
  expect(quarantineReasons(enquiry(changes), '')).toEqual([]);
});

it.each([
  ['many_links', { message: links(['a.ru', 'b.cn', 'c.top', 'd.xyz', 'e.biz']) }],
  ['link_markup', { message: 'Nice site [url=https://a.example]look[/url]' }],
  ['link_markup', { message: 'Nice site <a href="https://a.example">look</a>' }],
  ['link_in_name', { firstName: 'Win at https://a.example' }],
  ['spam_words', { message: 'SEO services and backlinks: https://a.example' }],
])('holds back %s', (reason, changes) => {
  expect(quarantineReasons(enquiry(changes), undefined)).toEqual([reason]);
});

it.each(['https://a.example', 1, { $ne: '' }])('holds back a trap filled with %j', (trap) => {
  expect(quarantineReasons(enquiry(), trap)).toEqual(['trap']);
});
