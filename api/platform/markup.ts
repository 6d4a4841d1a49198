export interface Markup {
  markup: string;
}

type Part = Markup | Part[] | string | number | false | null | undefined;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join('');
  if (part === false || part == null) return '';
  return typeof part === 'object' ? part.markup : escapeHtml(String(part));
}

/** A template in which every value is text, unless it is another such template. */
export function markup(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: pieces }, ...parts.map(write)) };
}

/** A row without a value is left out. */
export function factList(facts: [label: string, value: Part][]): Markup {
  const rows = facts.filter(([, value]) => value);
  return markup`<dl>${rows.map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
}
