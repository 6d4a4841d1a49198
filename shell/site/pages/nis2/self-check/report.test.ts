import { expect, it } from 'vitest';
import { countUnanswered, FIGURES, KINDS } from './questions';
import { buildReport } from './report';
import { sizeOf } from './rule';

const LARGE = { staff: '250', turnover: '51', balance: '44' };
const MEDIUM = { staff: '249', turnover: '50', balance: '43' };

const datesOf = (answers) => buildReport(answers).deadlines.map(({ date }) => date);

it('offers one band of each figure for each size', () => {
  for (const [name, { bands }] of Object.entries(FIGURES)) {
    const others =
      name === 'staff' ? { turnover: 0, balance: 0 } : { staff: 0, turnover: 99, balance: 99 };
    const sizes = bands.map(([, figure]) => sizeOf({ ...others, [name]: figure }));
    expect(sizes).toEqual(['micro', 'small', 'medium', 'large']);
  }
});

it('asks only what can change the result', () => {
  expect(countUnanswered({})).toBe(5);
  expect(countUnanswered({ kind: 'telecom' })).toBe(3);
  expect(countUnanswered({ kind: 'healthcare' })).toBe(1);
  expect(countUnanswered({ kind: 'dns' })).toBe(0);
});

it.each(Object.keys(KINDS))('gives %s a reason, an article and a message', (kind) => {
  const report = buildReport({ kind, sector: 'Energia', ...MEDIUM });
  expect(report.reason).toMatch(/\w.+\.$/);
  expect(report.article).toMatch(/^art\. 5\b.* ustawy o KSC$/);
  expect(report.message).toContain(report.verdict);
  expect(report.message).not.toContain('undefined');
});

it('lists the deadlines of each status', () => {
  const firm = { kind: 'business', sector: 'Energia' };
  expect(datesOf({ ...firm, ...LARGE })).toEqual(['2026-10-03', '2027-04-03', '2028-04-03']);
  expect(datesOf({ ...firm, ...MEDIUM })).toEqual(['2026-10-03', '2027-04-03']);
  expect(datesOf({ ...firm, ...LARGE, sector: 'Inny sektor' })).toEqual([]);
});

it('sets no registration deadline for a body entered ex officio', () => {
  expect(datesOf({ kind: 'public' })).toEqual(['2027-04-03', '2028-04-03']);
  expect(buildReport({ kind: 'public' }).remarks.join()).toContain('z urzędu');
});

it('tells a bank of its exemption', () => {
  const sector = 'Bankowość i infrastruktura rynków finansowych';
  expect(buildReport({ kind: 'business', sector, ...LARGE }).remarks.join()).toContain('art. 8i');
});

it('ignores answers to questions that are no longer asked', () => {
  const leftovers = { sector: 'Energia', group: 'on', ...LARGE };
  expect(buildReport({ kind: 'dns', ...leftovers })).toEqual(buildReport({ kind: 'dns' }));
});
