// The fixes that make a withdrawal remove what consent let in.
import type { Fix } from '#contract/scan';
import type { Tag } from '../evidence/tags';
import type { Needs } from './consent-needs';
import { openingWithWords } from './correct-tag';

export interface Leftover {
  name: string;
  type: string;
  needs: Needs;
}

/** A name that ends in a time or an id differs for each visitor, so its beginning has to do. */
const stemOf = (name: string): string | undefined =>
  /^(.{2,}?)(\d{6,}|[\da-f-]{12,}|\[…\])/i.exec(name)?.[1];

/** A string in a script in a page. */
const literal = (text: string) => JSON.stringify(text).replaceAll('<', '\\u003c');

const assumption = (leftovers: Leftover[]) =>
  leftovers.some(({ needs }) => needs.isAssumed) ? (['choose-category'] as const) : [];

export function cookieClearing(leftovers: Leftover[], banner: Tag): Omit<Fix, 'page'> {
  const lists = new Map<string, Set<string>>();
  for (const { name, needs } of leftovers) {
    const attribute = `clear-${needs.categories[0]}`;
    const stem = stemOf(name);
    lists.set(attribute, (lists.get(attribute) ?? new Set<string>()).add(stem ? `${stem}*` : name));
  }
  return {
    advice: ['clear-cookie', ...assumption(leftovers)],
    line: banner.line,
    tag: banner.opening,
    corrected: openingWithWords(banner, lists),
  };
}

/** The event comes with every choice, and on every later page. */
export function storageClearing(leftovers: Leftover[]): Omit<Fix, 'page'> {
  const lines = leftovers.map(({ name, type, needs: { service, categories } }) => {
    const granted = service ? `allows('${service}')` : `has('${categories[0]}')`;
    const stem = stemOf(name);
    const removal = stem
      ? `for (const key of Object.keys(${type})) if (key.startsWith(${literal(stem)})) ${type}.removeItem(key);`
      : `${type}.removeItem(${literal(name)});`;
    return `    if (!Reduta.consent.${granted}) ${removal}`;
  });
  const script = [
    '<script>',
    "  addEventListener('reduta:consent', () => {",
    ...new Set(lines),
    '  });',
    '</script>',
  ];
  return { advice: ['clear-storage', ...assumption(leftovers)], corrected: script.join('\n') };
}
