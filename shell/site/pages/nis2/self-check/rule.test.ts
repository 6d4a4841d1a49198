import { describe, expect, it } from 'vitest';
import { assess, sizeOf } from './rule';

const SIZES = [
  { staff: 5, turnover: 1, balance: 1 },
  { staff: 30, turnover: 6, balance: 6 },
  { staff: 120, turnover: 30, balance: 30 },
  { staff: 900, turnover: 200, balance: 200 },
];

const verdictOf = (entity) => assess({ annex: 'none', inGroup: false, ...entity }).verdict;

const [NO, IMPORTANT, ESSENTIAL, ASK] = ['not-covered', 'important', 'essential', 'individual'];

describe('the size of an enterprise', () => {
  it.each([
    [9, 2, 2, 'micro'],
    [9.9, 2, 2, 'micro'],
    [10, 2, 2, 'small'],
    [9, 2.01, 2, 'micro'],
    [9, 2, 2.01, 'micro'],
    [9, 2.01, 2.01, 'small'],
    [49, 10, 10, 'small'],
    [50, 0, 0, 'medium'],
    [49, 500, 10, 'small'],
    [49, 10, 500, 'small'],
    [49, 10.01, 10.01, 'medium'],
    [249, 50, 43, 'medium'],
    [250, 0, 0, 'large'],
    [249, 50.01, 43, 'medium'],
    [249, 50, 43.01, 'medium'],
    [249, 50.01, 43.01, 'large'],
    [1, 50.01, 43.01, 'large'],
  ])('%d staff, turnover %d and balance sheet %d is %s', (staff, turnover, balance, size) => {
    expect(sizeOf({ staff, turnover, balance })).toBe(size);
  });
});

describe('art. 5, from micro to large', () => {
  it.each([
    ['business', 'annex-1', [NO, NO, IMPORTANT, ESSENTIAL]],
    ['business', 'annex-2', [NO, NO, IMPORTANT, IMPORTANT]],
    ['business', 'none', [NO, NO, NO, NO]],
    ['business', 'unknown', [NO, NO, ASK, ASK]],
    ['telecom', 'none', [IMPORTANT, IMPORTANT, ESSENTIAL, ESSENTIAL]],
    ['managed-security', 'none', [NO, ESSENTIAL, ESSENTIAL, ESSENTIAL]],
    ['trust', 'none', [IMPORTANT, IMPORTANT, IMPORTANT, ESSENTIAL]],
    ['qualified-trust', 'none', [ESSENTIAL, ESSENTIAL, ESSENTIAL, ESSENTIAL]],
    ['dns', 'none', [ESSENTIAL, ESSENTIAL, ESSENTIAL, ESSENTIAL]],
    ['critical', 'none', [ESSENTIAL, ESSENTIAL, ESSENTIAL, ESSENTIAL]],
    ['public', 'none', [ESSENTIAL, ESSENTIAL, ESSENTIAL, ESSENTIAL]],
    ['local-unit', 'none', [IMPORTANT, IMPORTANT, IMPORTANT, IMPORTANT]],
    ['local-unit', 'annex-2', [IMPORTANT, IMPORTANT, IMPORTANT, IMPORTANT]],
    ['local-unit', 'annex-1', [IMPORTANT, IMPORTANT, IMPORTANT, ESSENTIAL]],
    ['local-unit', 'unknown', [IMPORTANT, IMPORTANT, IMPORTANT, ASK]],
    ['other', 'none', [ASK, ASK, ASK, ASK]],
  ])('%s, sector %s', (kind, annex, verdicts) => {
    expect(SIZES.map((figures) => verdictOf({ kind, annex, ...figures }))).toEqual(verdicts);
  });

  it.each([
    ['commune-office', 49, IMPORTANT],
    ['commune-office', 50, ESSENTIAL],
    ['healthcare', 49, NO],
    ['healthcare', 50, IMPORTANT],
    ['healthcare', 249, IMPORTANT],
    ['healthcare', 250, ESSENTIAL],
  ])('%s with %d staff is %s, whatever its budget', (kind, staff, verdict) => {
    for (const sum of [0, 500]) {
      expect(verdictOf({ kind, staff, turnover: sum, balance: sum })).toBe(verdict);
    }
  });
});

describe('a member of a group', () => {
  it.each([
    ['business', 'annex-1', [ASK, ASK, ASK, ESSENTIAL]],
    ['business', 'annex-2', [ASK, ASK, IMPORTANT, IMPORTANT]],
    ['business', 'none', [NO, NO, NO, NO]],
    ['telecom', 'none', [ASK, ASK, ESSENTIAL, ESSENTIAL]],
  ])('is sent to an adviser only where the group could matter: %s, %s', (kind, annex, verdicts) => {
    const found = SIZES.map((figures) => verdictOf({ kind, annex, inGroup: true, ...figures }));
    expect(found).toEqual(verdicts);
  });
});
