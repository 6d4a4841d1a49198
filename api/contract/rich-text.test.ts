import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeSpans, parseText, printText } from './rich-text';

const signs = fc.constantFrom(...'*[]{}()\\| aż.', '**', '[[', ']]', '](', '{ksc.duties}', '{a|b}');
const typed = fc.array(signs, { minLength: 1 }).map((parts) => parts.join(''));
const bold = fc.constantFrom(true, undefined);
const href = fc.constantFrom(undefined, '/kontakt', 'https://example.com/?a=[1]');
const span = fc.oneof(
  fc.record({ kind: fc.constant('text'), text: typed, bold, href }),
  fc.record({ kind: fc.constant('term'), text: fc.constant('C-UAS'), bold }),
  fc.record({
    kind: fc.constant('value'),
    text: fc.constant('ksc.auditYears'),
    noun: fc.constantFrom('rok|lata|lat', undefined),
    bold,
    href,
  }),
);

it('reads back whatever was typed, bold and linked, with no sign taken for a mark', () => {
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      expect(parseText(printText(mergeSpans(spans)))).toEqual(mergeSpans(spans));
    }),
    { seed: 27, numRuns: 2000 },
  );
});

it('takes no mark but a value in a plain text', () => {
  expect(parseText('**a** [b](/) [[KSC]] {ksc.duties}', 'plain')).toEqual([
    { kind: 'text', text: '**a** [b](/) [[KSC]] ' },
    { kind: 'value', text: 'ksc.duties' },
  ]);
});

it('keeps an address with brackets whole', () => {
  const source = printText([
    { kind: 'text', text: 'a', href: 'https://example.com/Reduta_(fort)' },
  ]);
  expect(decodeURI(parseText(source)[0].href)).toBe('https://example.com/Reduta_(fort)');
});
