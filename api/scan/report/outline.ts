// What the text and the page both say of a report, in one language.
import type { Language } from '#contract/language';
import { fillIn } from '#contract/sentences';
import { type Finding, type Fix, type ScanPhase, type ScanReport } from '#contract/scan';
import { PHASE_NAMES, VERDICT_NAMES } from '#contract/scan-names';
import { groupFindings, type FindingGroup } from '../finding-groups';
import { ENGLISH } from './words-en';
import { POLISH, type ReportWords } from './words-pl';

export const REPORT_WORDS: Record<Language, ReportWords> = { pl: POLISH, en: ENGLISH };
const LOCALES = { pl: 'pl-PL', en: 'en-GB' };
/** Under one fix. The evidence lists them all. */
const MAX_LISTED = 8;

export interface FixOutline extends Fix {
  title: string;
  text: string;
  place: string;
  leaks: FindingGroup[];
  /** Says how many more there are. */
  rest?: string;
}

export class Outline {
  readonly words: ReportWords;
  readonly questions: FindingGroup[];

  constructor(
    readonly report: ScanReport,
    readonly lang: Language,
  ) {
    this.words = REPORT_WORDS[lang];
    this.questions = groupFindings(report.findings, 'question');
  }

  count(number: number, noun: keyof ReportWords['counts']): string {
    const forms = this.words.counts[noun];
    // Polish typography keeps a number with its noun.
    const space = this.lang === 'pl' ? '\u00a0' : ' ';
    return `${number}${space}${forms[new Intl.PluralRules(this.lang).select(number)] ?? forms.other}`;
  }

  time(iso: string, options: Intl.DateTimeFormatOptions): string {
    return new Date(iso).toLocaleString(LOCALES[this.lang], {
      timeZone: 'Europe/Warsaw',
      ...options,
    });
  }

  get verdict(): string {
    return VERDICT_NAMES[this.lang][this.report.verdict];
  }

  get summary(): string {
    const { verdict, findings, fixes, gaps } = this.report;
    const { summary } = this.words;
    const sentences = [
      summary[verdict],
      verdict === 'leaks' && gaps.length > 0 && summary.alsoUnfinished,
      this.questions.length > 0 && summary.questions,
    ];
    return fillIn(sentences.filter(Boolean).join(' '), {
      leaks: this.count(groupFindings(findings, 'leak').length, 'leaks'),
      fixes: this.count(fixes.length, 'fixes'),
      questions: this.count(this.questions.length, 'questions'),
    });
  }

  get facts(): [label: string, value: string][] {
    const { url, startedAt, pages, banner, browser } = this.report;
    const { facts, banners } = this.words;
    const kind = !banner ? 'none' : banner.version === null ? 'element' : 'published';
    const rows: [string, string][] = [
      [facts.site, url],
      [facts.time, this.time(startedAt, { dateStyle: 'long', timeStyle: 'short' })],
      [facts.pages, this.count(pages.length, 'pages')],
      [
        facts.banner,
        pages.length > 0 ? fillIn(banners[kind], { version: String(banner?.version) }) : '',
      ],
      [facts.browser, browser],
    ];
    return rows.filter(([, value]) => value);
  }

  get gaps(): { text: string; about: string }[] {
    return this.report.gaps.map(({ reason, page, detail }) => ({
      text: this.words.gaps[reason],
      about: [page, detail].filter(Boolean).join(' → '),
    }));
  }

  get fixes(): FixOutline[] {
    const { labels, advice } = this.words;
    return this.report.fixes.map((fix, index) => {
      const leaks = groupFindings(
        this.report.findings.filter((finding) => finding.fix === index),
        'leak',
      );
      const names = new Set(
        leaks.map(
          ({ service, kind, name, host }) =>
            this.serviceName(service) ?? (kind === 'request' ? host : name.slice(0, 40)),
        ),
      );
      const [first, second, third] = names;
      return {
        ...fix,
        title: `${fillIn(labels.fix, { number: String(index + 1) })}: ${[first, second, third && '…'].filter(Boolean).join(', ')}`,
        text: fix.advice.map((sentence) => advice[sentence]).join(' '),
        place: this.place(fix.page, fix.line),
        leaks: leaks.slice(0, MAX_LISTED),
        rest:
          leaks.length > MAX_LISTED
            ? `+ ${this.count(leaks.length - MAX_LISTED, 'more')}`
            : undefined,
      };
    });
  }

  /** What stays after a withdrawal and is no leak, explained once. */
  get remarks(): string[] {
    return (['until-reload', 'out-of-reach'] as const)
      .filter((standing) => this.report.findings.some((finding) => finding.standing === standing))
      .map((standing) => `${this.words.standings[standing]}. ${this.words.notes[standing]}`);
  }

  serviceName(id: string | null): string | undefined {
    return id ? this.report.services.find(({ service }) => service === id)?.name : undefined;
  }

  place(page: string, line?: number): string {
    return line ? `${page} · ${fillIn(this.words.labels.line, { line: String(line) })}` : page;
  }

  phaseList(phases: ScanPhase[]): string {
    return phases.map((phase) => PHASE_NAMES[this.lang][phase].toLowerCase()).join(', ');
  }

  /** Its type, and for a cookie or a key where it is kept and for how long. */
  describe({ kind, type, host, days }: Finding): string {
    const { labels, types } = this.words;
    if (kind === 'request') return types[type];
    const inDays = new Intl.NumberFormat(this.lang, {
      style: 'unit',
      unit: 'day',
      unitDisplay: 'long',
    });
    const lifetime = (length: number) =>
      length === 0
        ? labels.session
        : length < 1
          ? labels.underADay
          : fillIn(labels.lifetime, { days: inDays.format(Math.round(length)) });
    return [types[type], host, ...(days === undefined ? [] : [lifetime(days)])].join(', ');
  }
}

/** Only the beginning of a long inline script is kept. */
export const withEllipsis = (tag: string): string =>
  /^<(script|style)/i.test(tag) && !/<\/(script|style)\s*>$/i.test(tag) ? `${tag}…` : tag;
