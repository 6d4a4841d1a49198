import type { BenchRow } from './row';

const rounded = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 4 });

function cells({ work, unit, value, baseline, target }: BenchRow): string[] {
  const ratio = baseline?.value ? value / baseline.value : undefined;
  const isRelative = ratio !== undefined && !target?.isAbsolute;
  const judged = isRelative ? ratio : value;
  const suffix = isRelative ? '×' : '';
  const verdict = (met: boolean, bound: string): string[] => [
    bound + suffix,
    met ? 'met' : 'MISSED',
  ];
  let outcome = ['', ''];
  if (target && 'atMost' in target)
    outcome = verdict(judged <= target.atMost, `≤ ${target.atMost}`);
  else if (target) outcome = verdict(judged >= target.atLeast, `≥ ${target.atLeast}`);
  return [
    work,
    `${rounded(value)} ${unit}`.trim(),
    baseline ? `${rounded(baseline.value)} ${unit} (${baseline.name})` : '',
    ratio === undefined ? '' : `${ratio.toFixed(2)}×`,
    ...outcome,
  ];
}

/** Markdown, ready for docs/reference/performance.md. */
export function formatTable(rows: BenchRow[]): string {
  const header = ['Work', 'Reduta', 'Baseline', 'Ratio', 'Target', 'Result'];
  const lines = [header, header.map(() => '---'), ...rows.map(cells)];
  const widths = header.map((_, i) => Math.max(...lines.map((line) => line[i]?.length ?? 0)));
  return lines
    .map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(' | ')} |`)
    .join('\n');
}
