import { expect, test } from 'vitest';
import { greetingFor } from './panel-replies';
import { fillBlanks, unfilledBlanks, unknownBlanks } from './saved-replies';

const client = { lang: 'pl', firstName: 'Jan', lastName: 'Testowy', company: null, service: null };

test.each([
  'Witamy,',
  'Witaj Janie,',
  'Drogi Panie Janie,',
  'Panie Janie Kowalski,',
  'Dzień\u00a0dobry',
])('no greeting is added above %j', (greeting) =>
  expect(greetingFor(client, `${greeting}\noferta jutro.`)).toBeNull(),
);

test.each(['Pani oferta jest gotowa,\nzapraszamy.', 'Droga do certyfikatu trwa rok.'])(
  '%j is no greeting',
  (text) => expect(greetingFor(client, text)).toBe('Dzień dobry,'),
);

test.each(['{nazwa firmy}', '{imię i nazwisko}', '{first_name}', '{{klient}}'])(
  'the made-up blank %s is noticed in a saved reply and in a reply',
  (blank) =>
    expect([unknownBlanks(`dla ${blank}.`), unfilledBlanks(`dla ${blank}.`)]).toEqual([
      [blank],
      [blank],
    ]),
);

test('a blank in double braces is filled, and JSON is left alone', () => {
  expect(fillBlanks('{{ Imie }}: {"port": 443}', client)).toBe('Jan: {"port": 443}');
});
