import { SELF_CHECK_HEADINGS } from '#contract/spam';
import { WORDING } from '#shell/site/i18n/wording';
import type { Deadline } from '#shell/site/sections/copy';
import type { SelfCheckCopy } from './copy';
import { BANDS, questionsFor, type Answers, type Question } from './questions';
import {
  assess,
  sizeOf,
  type Annex,
  type Entity,
  type Figures,
  type Kind,
  type Size,
  type Verdict,
} from './rule';
import { ANNEX_1_SECTORS, ANNEX_2_SECTORS } from './sectors';

export interface Report {
  verdict: string;
  reason: string;
  article: string;
  deadlines: Deadline[];
  remarks: string[];
  /** The answers and the result, as the text of an enquiry. */
  message: string;
}

const ENTERED_EX_OFFICIO: Kind[] = [
  'telecom',
  'trust',
  'qualified-trust',
  'public',
  'commune-office',
  'local-unit',
];

function annexOf(sector?: string): Annex {
  if (ANNEX_1_SECTORS.some((listed) => listed === sector)) return 'annex-1';
  if (ANNEX_2_SECTORS.some((listed) => listed === sector)) return 'annex-2';
  return sector === 'other' ? 'none' : 'unknown';
}

function toEntity(answers: Answers): Entity {
  const figure = (name: keyof Figures): number => BANDS[name][(answers[name] ?? 'micro') as Size];
  return {
    kind: answers.kind as Kind,
    annex: annexOf(answers.sector),
    staff: figure('staff'),
    turnover: figure('turnover'),
    balance: figure('balance'),
    inGroup: Boolean(answers.group),
  };
}

function describeAnswer(copy: SelfCheckCopy, question: Question, value: string): string {
  if (question === 'group') return copy.questions.group;
  const sector = { ...copy.annex1Sectors, ...copy.annex2Sectors, ...copy.otherSectors };
  const { bands } = WORDING[copy.lang].phrases;
  const labels: Record<string, string> = { kind: copy.kinds, sector, ...bands }[question];
  return `${copy.questions[question]}: ${labels[value]}`;
}

function deadlinesFor(verdict: Verdict, kind: Kind): (keyof SelfCheckCopy['deadlines'])[] {
  if (verdict === 'not-covered') return [];
  return [
    ...(ENTERED_EX_OFFICIO.includes(kind) ? [] : ['registration' as const]),
    'duties',
    ...(verdict === 'essential' ? ['firstAudit' as const] : []),
  ];
}

function remarksFor(
  { remarks }: SelfCheckCopy,
  verdict: Verdict,
  { kind, sector }: Answers,
): string[] {
  if (verdict === 'not-covered') return [remarks.designation];
  if (verdict === 'individual') return [remarks.ifCovered];
  return [
    ENTERED_EX_OFFICIO.includes(kind as Kind) && remarks.exOfficio,
    kind === 'critical' && remarks.criticalExOfficio,
    sector === 'finance' && remarks.finance,
    remarks.qualifiedLater,
  ].filter((remark) => typeof remark === 'string');
}

export function buildReport(copy: SelfCheckCopy, given: Answers): Report {
  // A control that a later answer has hidden still holds its value.
  const asked = questionsFor(given).flatMap((question) => {
    const value = given[question];
    return value ? [[question, value] as const] : [];
  });
  const answers: Answers = Object.fromEntries(asked);
  const entity = toEntity(answers);
  const { verdict, ground } = assess(entity);
  const { reason: rule, article } = copy.grounds[ground];

  return {
    verdict: copy.verdicts[verdict],
    reason: answers.turnover ? `${copy.sizes[sizeOf(entity)]} ${rule}` : rule,
    article,
    deadlines: deadlinesFor(verdict, entity.kind).map((name) => ({
      date: copy.dates[name],
      text: copy.deadlines[name],
    })),
    remarks: remarksFor(copy, verdict, answers),
    message: [
      `${SELF_CHECK_HEADINGS[copy.lang]} ${copy.verdicts[verdict]} (${article}).`,
      ...asked.map(([question, value]) => describeAnswer(copy, question, value)),
      copy.result.messageEnd,
    ]
      .join('\n')
      .replaceAll('\u00a0', ' '),
  };
}
