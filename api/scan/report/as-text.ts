import type { Language } from '#contract/language';
import { fillIn } from '#contract/sentences';
import { SCAN_PHASES, type ScanReport } from '#contract/scan';
import { cellsOf, MARK_NAMES, PHASE_NAMES } from '#contract/scan-names';
import type { FindingGroup } from '../finding-groups';
import { Outline, withEllipsis, type FixOutline } from './outline';

/** What came from the scanned site must not steer a terminal. */
export const withoutControls = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\ufffd');

const indent = (text: string, by = '  ') => withoutControls(text).replace(/^/gm, by);

function table(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function reportAsText(report: ScanReport, lang: Language): string {
  const outline = new Outline(report, lang);
  const { headings, labels, notes, sources } = outline.words;
  const section = (heading: string, lines: string[]) =>
    lines.length > 0 ? [[heading, ...lines.map((line) => line && indent(line))].join('\n')] : [];
  const item = (group: FindingGroup) =>
    `- ${group.name.replace(/\s/g, ' ') || '""'} (${outline.describe(group)}): ${outline.phaseList(group.phases)}`;

  function fixLines({ leaks, rest, text, place, tag, corrected }: FixOutline): string[] {
    const code = (label: string, markup?: string) =>
      markup ? [label, indent(withEllipsis(markup), '    ')] : [];
    return [
      ...leaks.map(item),
      ...(rest ? [rest] : []),
      text,
      ...code(`${labels.asItStands} (${place}):`, tag),
      ...code(`${tag ? labels.asItShouldBe : labels.add}:`, corrected),
      ...(tag || corrected ? [] : [place]),
    ];
  }

  const services = report.services.map((service) => [
    service.service ? service.name : `${service.name} (${sources[service.source]})`,
    ...cellsOf(service, report.phases).map((mark) =>
      mark === 'none' ? '-' : MARK_NAMES[lang][mark],
    ),
  ]);
  const header = [labels.service, ...SCAN_PHASES.map((phase) => PHASE_NAMES[lang][phase])];
  const differences = (['undeclared', 'unseen'] as const).flatMap((side) => {
    const names = report.comparison?.[side] ?? [];
    return names.length > 0 ? `${labels[side]}: ${names.join(', ')}. ${notes[side]}` : [];
  });

  const parts = [
    `${outline.verdict.toUpperCase()}\n${outline.summary}`,
    table(outline.facts).join('\n'),
    ...section(
      headings.gaps,
      outline.gaps.map(({ text, about }) => `- ${text} ${about}`.trimEnd()),
    ),
    ...section(
      headings.services,
      services.length > 0 ? [...table([header, ...services]), ...outline.remarks] : [],
    ),
    ...outline.fixes.flatMap((fix) => section(fix.title, fixLines(fix))),
    ...section(
      headings.questions,
      outline.questions.length > 0 ? [notes.questions, ...outline.questions.map(item)] : [],
    ),
    ...section(
      headings.comparison,
      report.comparison && differences.length === 0 ? [labels.matches] : differences,
    ),
    ...section(headings.pages, report.pages),
    ...(report.omitted > 0 ? [fillIn(labels.omitted, { count: String(report.omitted) })] : []),
  ];
  return withoutControls(parts.join('\n\n'));
}
