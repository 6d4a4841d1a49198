import type { Language } from '#contract/language';
import type { ScanReport } from '#contract/scan';
import { REPORT_WORDS } from './outline';

/** Each gap and fix also has its sentences, as `text`. */
export function reportAsJson({ screenshot, ...report }: ScanReport, lang: Language): string {
  const words = REPORT_WORDS[lang];
  const gaps = report.gaps.map((gap) => ({ ...gap, text: words.gaps[gap.reason] }));
  const fixes = report.fixes.map((fix) => ({
    ...fix,
    text: fix.advice.map((sentence) => words.advice[sentence]).join(' '),
  }));
  return JSON.stringify({ ...report, gaps, fixes }, null, 2);
}
