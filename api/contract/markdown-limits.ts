// A few kilobytes of odd Markdown can take its parser seconds, or all the memory. No real note is near these limits.

const MAX_LINES = 1500;
const MAX_TABLE_CELLS = 2000;
const MAX_MARKS_A_BLOCK = 600;
const MAX_INDENT = 60;

/** Five list items that open on one line, each inside the last, or thirteen quotations. */
const DEEP = /^(?:[ \t>]*(?:[*+-]|\d{1,9}[.)])[ \t]){5}|^(?:[ \t*+\d.)-]*>){13}/m;
const TABLE_RULE = /^[\s>|:-]*$/;

/** The parser fills each row up to the width of the header. */
function tableCells(block: string): number {
  const lines = block.split('\n');
  const widths = lines.map((line) =>
    TABLE_RULE.test(line) ? (line.match(/-+/g)?.length ?? 0) : 0,
  );
  return Math.max(...widths) * lines.length;
}

/** In the panel's words. */
export function markdownExcess(body: string): string | undefined {
  const lines = body.split('\n');
  if (lines.length > MAX_LINES) return 'Treść ma za dużo akapitów. Podziel ją na kilka wpisów.';
  const indents = lines.map(
    (line) => /^[ \t>]*/.exec(line)?.[0].replaceAll('\t', '    ').length ?? 0,
  );
  if (DEEP.test(body) || Math.max(...indents) > MAX_INDENT)
    return 'Listy lub cytaty są zagnieżdżone za głęboko.';
  const blocks = body.split(/\n[ \t]*\n/);
  if (blocks.reduce((sum, block) => sum + tableCells(block), 0) > MAX_TABLE_CELLS)
    return `Tabele są za duże. Razem mogą mieć do ${MAX_TABLE_CELLS} komórek.`;
  const marksIn = (block: string) =>
    block.replace(/\\./g, '').match(/\*\*?|[_~[\]<`]/g)?.length ?? 0;
  if (blocks.some((block) => marksIn(block) > MAX_MARKS_A_BLOCK))
    return 'Jeden z akapitów, list lub tabel ma za dużo wyróżnień i linków. Podziel go.';
  return undefined;
}
