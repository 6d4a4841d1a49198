import { SELF_CHECK_HEADING } from '../../../../../api/contract/spam';
import type { Deadline } from '../../../sections/deadlines';
import { GROUNDS, REMARKS, SIZES } from './explanations';
import { KSC_DATES } from './ksc-dates';
import { FIGURES, KINDS, questionsFor, type Answers, type Question } from './questions';
import { assess, sizeOf, type Annex, type Entity, type Kind, type Verdict } from './rule';
import { ANNEX_1_SECTORS, ANNEX_2_SECTORS, OTHER_SECTOR } from './sectors';
import { VERDICTS } from './verdicts';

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

function annexOf(sector = ''): Annex {
  if (ANNEX_1_SECTORS.includes(sector)) return 'annex-1';
  if (ANNEX_2_SECTORS.includes(sector)) return 'annex-2';
  return sector === OTHER_SECTOR ? 'none' : 'unknown';
}

function toEntity({ kind, sector, staff, turnover, balance, group }: Answers): Entity {
  return {
    kind: kind as Kind,
    annex: annexOf(sector),
    staff: Number(staff ?? 0),
    turnover: Number(turnover ?? 0),
    balance: Number(balance ?? 0),
    inGroup: Boolean(group),
  };
}

function describeAnswer(question: Question, value: string): string {
  if (question === 'kind') return `Rodzaj podmiotu: ${KINDS[value as Kind]}`;
  if (question === 'sector') return `Sektor: ${value}`;
  if (question === 'group') return 'Należymy do grupy kapitałowej';
  const { legend, bands } = FIGURES[question];
  return `${legend}: ${bands.find(([, figure]) => figure === Number(value))?.[0]}`;
}

function deadlinesFor(verdict: Verdict, appliesToRegister: boolean): Deadline[] {
  if (verdict === 'not-covered') return [];
  return [
    appliesToRegister && { date: KSC_DATES.registration, text: 'Wniosek o wpis do wykazu' },
    { date: KSC_DATES.duties, text: 'Wdrożenie obowiązków' },
    verdict === 'essential' && { date: KSC_DATES.firstAudit, text: 'Pierwszy audyt' },
  ].filter((deadline) => deadline !== false);
}

function remarksFor(verdict: Verdict, { kind, sector }: Answers): string[] {
  if (verdict === 'not-covered') return [REMARKS.designation];
  if (verdict === 'individual') return [REMARKS.ifCovered];
  return [
    ENTERED_EX_OFFICIO.includes(kind as Kind) && REMARKS.exOfficio,
    kind === 'critical' && REMARKS.criticalExOfficio,
    sector?.startsWith('Bankowość') && REMARKS.finance,
    REMARKS.qualifiedLater,
  ].filter((remark) => typeof remark === 'string');
}

export function buildReport(given: Answers): Report {
  // A control that a later answer has hidden still holds its value.
  const asked = questionsFor(given).flatMap((question) => {
    const value = given[question];
    return value ? [[question, value] as const] : [];
  });
  const answers: Answers = Object.fromEntries(asked);
  const entity = toEntity(answers);
  const { verdict, ground } = assess(entity);
  const [rule, article] = GROUNDS[ground];
  const size = answers.turnover ? `Podane liczby odpowiadają ${SIZES[sizeOf(entity)]}. ` : '';

  return {
    verdict: VERDICTS[verdict],
    reason: size + rule,
    article: `${article} ustawy o KSC`,
    deadlines: deadlinesFor(verdict, !ENTERED_EX_OFFICIO.includes(entity.kind)),
    remarks: remarksFor(verdict, answers),
    message: [
      `${SELF_CHECK_HEADING} ${VERDICTS[verdict]} (${article} ustawy o KSC).`,
      ...asked.map(([question, value]) => describeAnswer(question, value)),
      'Proszę o kontakt w sprawie dalszych kroków.',
    ].join('\n'),
  };
}
