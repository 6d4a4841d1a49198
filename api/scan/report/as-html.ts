// The report for a client. Nothing from the scanned site becomes markup, or even a link.
import type { Language } from '#contract/language';
import { fillIn } from '#contract/sentences';
import { SCAN_PHASES, type Finding, type ScanPhase, type ScanReport } from '#contract/scan';
import { cellsOf, MARK_NAMES, PHASE_NAMES } from '#contract/scan-names';
import type { Brand } from '#platform/brand';
import { factList, markup, type Markup } from '#platform/markup';
import { issuerLine, printablePage } from '#platform/printable-page';
import { hostOf } from '../addresses';
import type { FindingGroup } from '../finding-groups';
import { withoutControls } from './as-text';
import { Outline, withEllipsis, type FixOutline } from './outline';
import { REPORT_CSS } from './report-css';

export const REPORT_PAGE = printablePage(REPORT_CSS);

const code = (text: string) => markup`<code>${withoutControls(text) || '""'}</code>`;

/** For our own sentences alone. */
const prose = (text: string) =>
  text.split('`').map((part, index) => (index % 2 ? code(part) : markup`${part}`));

const section = (heading: string, content: Markup | Markup[]) =>
  markup`<section><h2>${heading}</h2>${content}</section>`;

const shortened = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most)}…` : text;

function groupList(outline: Outline, groups: FindingGroup[], rest?: string): Markup {
  const items = groups.map(
    (group) =>
      markup`<li>${code(shortened(group.name, 160))}<small>${outline.describe(group)} · ${outline.phaseList(group.phases)}</small></li>`,
  );
  return markup`<ul>${items}${rest && markup`<li>${rest}</li>`}</ul>`;
}

function matrix(outline: Outline): Markup {
  const { report, lang, words } = outline;
  if (report.services.length === 0) return markup`<p>${words.labels.nothing}</p>`;
  const rows = report.services.map((service) => {
    const cells = cellsOf(service, report.phases).map(
      (mark) => markup`<td><span class="mark ${mark}">${MARK_NAMES[lang][mark]}</span></td>`,
    );
    return markup`<tr><th scope="row">${service.name}<small>${words.sources[service.source]}</small></th>${cells}</tr>`;
  });
  const head = [words.labels.service, ...SCAN_PHASES.map((phase) => PHASE_NAMES[lang][phase])];
  return markup`${table('matrix', head, rows)}${outline.remarks.map((remark) => markup`<p class="note">${remark}</p>`)}`;
}

function table(kind: string, head: string[], rows: Markup[]): Markup {
  const cells = head.map((name) => markup`<th scope="col">${name}</th>`);
  return markup`<table class="${kind}"><thead><tr>${cells}</tr></thead><tbody>${rows}</tbody></table>`;
}

function fixCard(
  outline: Outline,
  { title, leaks, rest, text, place, tag, corrected }: FixOutline,
): Markup {
  const { labels } = outline.words;
  const listing = (kind: string, caption: string, source?: string) =>
    source &&
    markup`<figure class="${kind}"><figcaption>${caption}</figcaption><pre>${code(withEllipsis(source))}</pre></figure>`;
  return markup`<article><h3>${title}</h3>${groupList(outline, leaks, rest)}<p>${prose(text)}</p>
${listing('written', `${labels.asItStands}: ${place}`, tag)}${listing('corrected', tag ? labels.asItShouldBe : labels.add, corrected)}
${!tag && !corrected && markup`<small>${place}</small>`}</article>`;
}

function comparison(
  { words: { labels, notes } }: Outline,
  sides: NonNullable<ScanReport['comparison']>,
): Markup[] {
  const differences = (['undeclared', 'unseen'] as const)
    .filter((side) => sides[side].length > 0)
    .map(
      (side) =>
        markup`<h3>${labels[side]}</h3><p>${sides[side].join(', ')}</p><p class="note">${notes[side]}</p>`,
    );
  return differences.length > 0 ? differences : [markup`<p>${labels.matches}</p>`];
}

function evidenceRow(outline: Outline, finding: Finding): Markup {
  const { at, name, service, page, pageCount, cause, standing, fix } = finding;
  const { standings, labels } = outline.words;
  const url = new URL(page);
  const elsewhere = pageCount > 1 && ` + ${outline.count(pageCount - 1, 'otherPages')}`;
  const source = cause?.by ?? cause?.tag;
  const tone = standing === 'leak' || standing === 'question' ? standing : 'plain';
  return markup`<tr><td>${outline.time(at, { timeStyle: 'medium' })}</td>
<td>${code(shortened(name, 300))}<small>${[outline.serviceName(service), outline.describe(finding)].filter(Boolean).join(' · ')}</small></td>
<td>${outline.place(url.pathname + url.search, cause?.line)}${elsewhere}${source && markup`<small>${code(shortened(source, 100))}</small>`}</td>
<td><span class="mark ${tone}">${standings[standing]}</span>${fix !== undefined && markup`<small>${fillIn(labels.fix, { number: String(fix + 1) })}</small>`}</td></tr>`;
}

function evidenceAt(outline: Outline, phase: ScanPhase): Markup {
  const { report, lang, words } = outline;
  const { time, what, cause, standing, nothing } = words.labels;
  const findings = report.findings
    .filter((finding) => finding.phase === phase)
    .sort((one, other) => one.at.localeCompare(other.at));
  const rows = findings.map((finding) => evidenceRow(outline, finding));
  const content =
    rows.length > 0
      ? table('evidence', [time, what, cause, standing], rows)
      : markup`<p class="note">${report.phases.includes(phase) ? nothing : `${MARK_NAMES[lang].untested}.`}</p>`;
  return markup`<h3>${PHASE_NAMES[lang][phase]}</h3>${content}`;
}

/** `issuer` is the firm that hands it over. */
export function reportAsHtml(report: ScanReport, lang: Language, issuer: Brand): string {
  const outline = new Outline(report, lang);
  const { title, headings, labels, notes, method } = outline.words;
  const { gaps, fixes, questions } = outline;
  const { screenshot, pages, omitted } = report;
  const wasOpened = report.phases.length > 0 || report.findings.length > 0;
  const gapItems = gaps.map(
    ({ text, about }) => markup`<li>${text}${about && markup`<small>${about}</small>`}</li>`,
  );
  const evidence = markup`${SCAN_PHASES.map((phase) => evidenceAt(outline, phase))}
${omitted > 0 && markup`<p class="note">${fillIn(labels.omitted, { count: String(omitted) })}</p>`}`;
  const wait = report.waitSeconds.toLocaleString(lang);

  const body = markup`<header>
${issuerLine(issuer, `${issuer.name} · ${title}`)}
<div class="verdict ${report.verdict}"><h1>${outline.verdict}</h1><p>${outline.summary}</p></div>
${factList(outline.facts)}
</header>
<main>
${gaps.length > 0 && section(headings.gaps, markup`<ul>${gapItems}</ul>`)}
${wasOpened && section(headings.services, matrix(outline))}
${screenshot && section(headings.screenshot, markup`<img alt="${labels.screenshot}" src="data:image/jpeg;base64,${screenshot}">`)}
${
  fixes.length > 0 &&
  section(
    headings.fixes,
    fixes.map((fix) => fixCard(outline, fix)),
  )
}
${questions.length > 0 && section(headings.questions, markup`<p>${notes.questions}</p>${groupList(outline, questions)}`)}
${report.comparison && section(headings.comparison, comparison(outline, report.comparison))}
${wasOpened && section(headings.evidence, evidence)}
${pages.length > 0 && section(headings.pages, markup`<ol>${pages.map((page) => markup`<li>${page}</li>`)}</ol>`)}
${section(
  headings.method,
  method.map((paragraph) => markup`<p class="note">${fillIn(paragraph, { wait })}</p>`),
)}
</main>`;
  return REPORT_PAGE.write(issuer, lang, `${title}: ${hostOf(report.url)}`, body);
}
