import { expect, it } from 'vitest';
import { editionWith } from '#testing/api/site-content';
import { BANDS, countUnanswered } from './questions';
import { buildReport } from './report';
import { sizeOf } from './rule';

const [pl, en] = ['pl', 'en'].map((lang) => {
  const { pages, facts } = editionWith({}, lang);
  const words = JSON.parse(JSON.stringify(pages.nis2.selfCheck.words).replaceAll('\u00a0', ' '));
  return { ...words, lang, dates: facts.ksc };
});

const LARGE = { staff: 'large', turnover: 'large', balance: 'large' };
const MEDIUM = { staff: 'medium', turnover: 'medium', balance: 'medium' };

const datesOf = (answers) => buildReport(pl, answers).deadlines.map(({ date }) => date);

it('offers one band of each figure for each size', () => {
  for (const [name, bands] of Object.entries(BANDS)) {
    const others =
      name === 'staff' ? { turnover: 0, balance: 0 } : { staff: 0, turnover: 99, balance: 99 };
    const sizes = Object.values(bands).map((figure) => sizeOf({ ...others, [name]: figure }));
    expect(sizes).toEqual(['micro', 'small', 'medium', 'large']);
  }
});

it('asks only what can change the result', () => {
  expect(countUnanswered({})).toBe(5);
  expect(countUnanswered({ kind: 'telecom' })).toBe(3);
  expect(countUnanswered({ kind: 'healthcare' })).toBe(1);
  expect(countUnanswered({ kind: 'dns' })).toBe(0);
});

it.each(Object.keys(pl.kinds))('gives %s a reason, an article and a message', (kind) => {
  const report = buildReport(pl, { kind, sector: 'energy', ...MEDIUM });
  expect(report.reason).toMatch(/\w.+\.$/);
  expect(report.article).toMatch(/^art\. 5\b.* ustawy o KSC$/);
  expect(report.message).toContain(report.verdict);
  expect(report.message).not.toContain('undefined');
});

it.each(Object.keys(pl.kinds))('gives %s the same dates in English', (kind) => {
  const answers = { kind, sector: 'energy', ...LARGE };
  const { deadlines, message } = buildReport(en, answers);
  expect(deadlines.map(({ date }) => date)).toEqual(datesOf(answers));
  expect(message).toMatch(/^NIS2 self-check result: /);
  expect(message).not.toContain('undefined');
});

it('lists the deadlines of each status', () => {
  const firm = { kind: 'business', sector: 'energy' };
  expect(datesOf({ ...firm, ...LARGE })).toEqual(['2026-10-03', '2027-04-03', '2028-04-03']);
  expect(datesOf({ ...firm, ...MEDIUM })).toEqual(['2026-10-03', '2027-04-03']);
  expect(datesOf({ ...firm, ...LARGE, sector: 'other' })).toEqual([]);
});

it('sets no registration deadline for a body entered ex officio', () => {
  expect(datesOf({ kind: 'public' })).toEqual(['2027-04-03', '2028-04-03']);
  expect(buildReport(pl, { kind: 'public' }).remarks.join()).toContain('z urzędu');
});

it('tells a bank of its exemption', () => {
  const sector = 'finance';
  expect(buildReport(pl, { kind: 'business', sector, ...LARGE }).remarks.join()).toContain(
    'art. 8i',
  );
});

it('ignores answers to questions that are no longer asked', () => {
  const leftovers = { sector: 'energy', group: 'on', ...LARGE };
  expect(buildReport(pl, { kind: 'dns', ...leftovers })).toEqual(buildReport(pl, { kind: 'dns' }));
});
