// Turns a text with its marks into what a visitor reads.
import type { TextNode } from './content';
import {
  formatOf,
  glossaryEntries,
  isShown,
  nodeAt,
  nodesOf,
  sourceOf,
  valueAt,
} from './content-tree';
import type { Content } from './content-tree';
import { formatValue, isValid } from './content-values';
import type { Language } from './language';
import { counted } from './sentences';
import { mergeSpans, parseText, valuesIn, wordsOf, type Span } from './rich-text';

/** A date or a figure. One that is not valid, as in a draft, gives way to ours. */
export function readValue(content: Content, key: string): string {
  const node = nodeAt(content, key);
  if (node?.kind !== 'value') return '';
  const value = valueAt(content, `value:${key}`);
  return isValid(node.type, value) ? value : node.ours;
}

/** What `{key}` stands for, if anything. */
export function quoteValue(content: Content, key: string, lang: Language): string | undefined {
  const node = nodeAt(content, key);
  if (node?.kind === 'value') return formatValue(node.type, readValue(content, key), lang);
  return content.enforced[key]?.text[lang];
}

/** With every value filled in, and not yet typeset. */
export function fillValues(content: Content, spans: Span[], lang: Language): Span[] {
  return mergeSpans(
    spans.map((span): Span => {
      const href = span.href && wordsOf(fillValues(content, parseText(span.href, 'plain'), lang));
      if (span.kind !== 'value') return { ...span, href };
      const value = quoteValue(content, span.text, lang) ?? '';
      return {
        kind: 'text',
        text: span.noun ? counted(value, span.noun) : value,
        href,
        bold: span.bold,
      };
    }),
  );
}

export function readText(content: Content, node: TextNode, lang: Language): Span[] {
  const [source, format] = [sourceOf(content, node, lang), formatOf(node)];
  // An upgrade may have taken away a value that an edit quotes. Our text is better than a gap.
  const isWhole = valuesIn(source, format).every((key) => quoteValue(content, key, lang));
  return fillValues(content, parseText(isWhole ? source : node.ours[lang], format), lang);
}

/** The meaning of each term. */
export function readGlossary(content: Content, lang: Language): Map<string, string> {
  return new Map(
    glossaryEntries(content)
      .filter((entry) => isShown(content, entry, lang))
      .map((entry) => {
        const [term = '', meaning = ''] = (nodesOf(entry).slice(1) as TextNode[]).map((node) =>
          wordsOf(readText(content, node, lang)),
        );
        return [term, meaning];
      }),
  );
}
