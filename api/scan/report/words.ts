// The sentences of a report. `{name}` is filled in; what stands between backticks is set as code.
import type { Advice, FindingType, GapReason, SeenService, Standing } from '#contract/scan';

/** By `Intl.PluralRules`. A form that is left out is the same as `other`. */
type Plural = { other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;

export interface ReportWords {
  title: string;
  facts: Record<'site' | 'time' | 'pages' | 'banner' | 'browser', string>;
  banners: Record<'none' | 'element' | 'published', string>;
  summary: Record<'clean' | 'leaks' | 'unfinished' | 'alsoUnfinished' | 'questions', string>;
  counts: Record<'pages' | 'leaks' | 'fixes' | 'questions' | 'otherPages' | 'more', Plural>;
  headings: Record<
    | 'gaps'
    | 'services'
    | 'screenshot'
    | 'fixes'
    | 'questions'
    | 'comparison'
    | 'evidence'
    | 'pages'
    | 'method',
    string
  >;
  labels: Record<
    | 'service'
    | 'fix'
    | 'asItStands'
    | 'asItShouldBe'
    | 'add'
    | 'line'
    | 'time'
    | 'what'
    | 'cause'
    | 'standing'
    | 'undeclared'
    | 'unseen'
    | 'session'
    | 'lifetime'
    | 'underADay'
    | 'nothing'
    | 'matches'
    | 'omitted'
    | 'screenshot',
    string
  >;
  notes: Record<'questions' | 'undeclared' | 'unseen' | 'until-reload' | 'out-of-reach', string>;
  sources: Record<SeenService['source'], string>;
  standings: Record<Standing, string>;
  types: Record<FindingType, string>;
  advice: Record<Advice, string>;
  gaps: Record<GapReason, string>;
  method: string[];
}
