import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTACT_FIELDS } from './contact-fields';
import { contactSchema } from './contact-schema';

const schema = contactSchema('pl');
const valid = {
  firstName: 'Jan',
  lastName: 'Nowak',
  email: 'jan@example.com',
  message: 'Ala ma kot',
};
const parse = (changes) => schema.parse({ ...valid, ...changes });
const errorsOf = (input, lang = 'pl') =>
  contactSchema(lang)
    .safeParse(input)
    .error?.issues.map(({ path, message }) => [path[0], message]);

describe('accepts what people type', () => {
  it.each([
    ['firstName', '  Jan\u00a0', 'Jan'],
    ['firstName', 'Z\u0307aneta', 'Żaneta'],
    ['firstName', 'Anna \r\n\tMaria', 'Anna Maria'],
    ['firstName', '太郎', '太郎'],
    ['firstName', 'علی\u200cرضا', 'علی\u200cرضا'],
    ['lastName', "O'Brien-Żółć", "O'Brien-Żółć"],
    ['lastName', '𠮷'.repeat(100), '𠮷'.repeat(100)],
    ['email', ' Jan@Żółw.PL\u200b', 'Jan@Żółw.PL'],
    ['email', 'r&d@firma.pl', 'r&d@firma.pl'],
    ['email', "o'neil+nis2@mail.firma.com.pl", "o'neil+nis2@mail.firma.com.pl"],
    ['email', 'ivan@xn--e1afmkfd.xn--p1ai', 'ivan@xn--e1afmkfd.xn--p1ai'],
    ['company', '', null],
    ['company', null, null],
    ['company', ' \u200d ', null],
    ['service', '', null],
    ['service', 'ai-act', 'ai-act'],
    ['message', 'Dzień dobry,\r\n\r\n\tpytanie\u0000\n', 'Dzień dobry,\n\n\tpytanie'],
  ])('%s %j', (field, typed, stored) => {
    expect(parse({ [field]: typed })[field]).toBe(stored);
  });

  it('drops unknown fields', () => {
    expect(parse({ privacy: true })).toEqual({ ...valid, company: null, service: null });
  });
});

describe('refuses', () => {
  it('an empty form, in the words of the spec', () => {
    expect(errorsOf({})).toEqual([
      ['firstName', 'Imię jest wymagane'],
      ['lastName', 'Nazwisko jest wymagane'],
      ['email', 'Nieprawidłowy format adresu email'],
      ['message', 'Wiadomość musi mieć minimum 10 znaków'],
    ]);
    expect(errorsOf({}, 'en')[0]).toEqual(['firstName', 'First name is required']);
  });

  it.each([
    ...[' J ', 'Z\u0307', '\u200b\u200b', '\u3164\u3164', '\u200d \u200d', 'x'.repeat(101)].map(
      (typed) => ['firstName', typed],
    ),
    ...[
      'a@b,c',
      'jan@firma',
      'jan@firma..pl',
      'jan.@firma.pl',
      'jan k@firma.pl',
      'a@-b.pl',
      'a@b.pl,c@d.pl',
      'a@b.pl\nBcc: c@d.pl',
      `${'a'.repeat(250)}@b.pl`,
    ].map((typed) => ['email', typed]),
    ['company', 'x'.repeat(201)],
    ['service', 'catering'],
    ['message', `${' '.repeat(20)}krótko`],
    ['message', '\u2800'.repeat(20)],
    ['message', 'x'.repeat(10_001)],
  ])('%s %#', (field, typed) => {
    expect(errorsOf({ ...valid, [field]: typed })).toEqual([[field, expect.any(String)]]);
  });
});

describe('for any input', () => {
  const seeded = { seed: 2026, numRuns: 500 };
  const awkward = fc.constantFrom(...' \r\n\t\0\u00a0\u200b\u200d\u0301\u2028\u3164\ud800\ufeff');
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), awkward),
    size: 'medium',
  });

  it('refuses every value that is not a string', () => {
    const notText = fc.jsonValue().filter((value) => typeof value !== 'string' && value !== null);
    fc.assert(
      fc.property(fc.constantFrom(...CONTACT_FIELDS), notText, (field, value) => {
        expect(errorsOf({ ...valid, [field]: value })).toEqual([[field, expect.any(String)]]);
      }),
      seeded,
    );
  });

  it('gives clean text that the server accepts unchanged', () => {
    fc.assert(
      fc.property(text, text, text, (firstName, company, message) => {
        const { data } = schema.safeParse({ ...valid, firstName, company, message });
        fc.pre(data !== undefined);
        expect(schema.parse(data)).toEqual(data);
        expect(`${data.firstName}${data.company}`).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029]/u);
        expect(data.message).not.toMatch(/[\r\0\p{Cs}]/u);
      }),
      seeded,
    );
  });
});
