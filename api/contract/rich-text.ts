// The marks in a text: `**bold**`, `[label](address)`, `[[EZD]]` for a term of the glossary, and
// `{ksc.duties}` for a value. `{ksc.auditYears} {rok|lata|lat}` is a value with its noun.
// A backslash keeps the sign after it from being a mark.

export interface Span {
  kind: 'text' | 'term' | 'value';
  /** The text, the term, or the value's key. */
  text: string;
  /** The forms of the noun that a value counts. */
  noun?: string;
  bold?: true;
  href?: string;
}

const ESCAPE = /\\(?<escaped>[\\*[\]{])/;
const VALUE = /\{(?<value>[a-z]\w*\.[a-z]\w*)\}(?: \{(?<noun>[\p{L}|]+\|\p{L}+)\})?/u;
const BOLD = /\*\*(?<bold>(?:\\.|[^\\*])+)\*\*/;
const TERM = /\[\[(?<term>[^[\]\\]+)\]\]/;
const LINK = /\[(?<label>(?:\\.|[^[\]\\])+)\]\((?<href>[^()\s*]+)\)/;

const anyOf = (...marks: RegExp[]) => new RegExp(marks.map(({ source }) => source).join('|'), 'gu');
const MARKS = { plain: anyOf(ESCAPE, VALUE), rich: anyOf(ESCAPE, VALUE, BOLD, TERM, LINK) };

export type Format = keyof typeof MARKS;

/** Joins neighbours that look the same, and drops empty ones. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.filter(({ text }) => text)) {
    const last = merged.at(-1);
    const looksSame = last?.bold === span.bold && last?.href === span.href;
    if (last?.kind === 'text' && span.kind === 'text' && looksSame) last.text += span.text;
    else merged.push({ ...span });
  }
  return merged;
}

export function parseText(source: string, format: Format = 'rich'): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of source.matchAll(MARKS[format])) {
    const { escaped = '', value, noun, bold, term, label, href } = match.groups ?? {};
    spans.push({ kind: 'text', text: source.slice(end, match.index) + escaped });
    end = match.index + match[0].length;
    if (value) spans.push({ kind: 'value', text: value, noun });
    if (term) spans.push({ kind: 'term', text: term });
    if (bold) spans.push(...parseText(bold).map((span) => ({ ...span, bold: true as const })));
    if (label) spans.push(...parseText(label).map((span) => ({ ...span, href })));
  }
  return mergeSpans([...spans, { kind: 'text', text: source.slice(end) }]);
}

/** Neighbours that agree in one property, with its value. */
export function runsOf<Name extends 'bold' | 'href'>(
  spans: Span[],
  name: Name,
): [Span[Name], Span[]][] {
  const runs: [Span[Name], Span[]][] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && last[0] === span[name]) last[1].push(span);
    else runs.push([span[name], [span]]);
  }
  return runs;
}

function printSpan({ kind, text, noun }: Span, format: Format): string {
  if (kind === 'term') return `[[${text}]]`;
  if (kind === 'value') return noun ? `{${text}} {${noun}}` : `{${text}}`;
  return text.replace(format === 'rich' ? /[\\*[\]{]/g : /[\\{]/g, '\\$&');
}

export function printText(spans: Span[], format: Format = 'rich'): string {
  const inner = (run: Span[]) => run.map((span) => printSpan(span, format)).join('');
  if (format === 'plain') return inner(spans);
  const address = (href: string) =>
    href.replace(/[()\s*\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const linked = (run: Span[]) =>
    runsOf(run, 'href')
      .map(([href, part]) => (href ? `[${inner(part)}](${address(href)})` : inner(part)))
      .join('');
  return runsOf(spans, 'bold')
    .map(([bold, run]) => (bold ? `**${linked(run)}**` : linked(run)))
    .join('');
}

export const wordsOf = (spans: Span[]): string => spans.map(({ text }) => text).join('');

/** The keys of the values that a text quotes, in its links too. */
export const valuesIn = (source: string, format: Format): string[] =>
  parseText(source, format).flatMap(({ kind, text, href }) => [
    ...(kind === 'value' ? [text] : []),
    ...(href ? valuesIn(href, 'plain') : []),
  ]);
