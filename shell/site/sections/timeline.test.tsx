import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { editionWith } from '#testing/api/site-content';
import { SiteContext } from '../site-context';
import { Timeline } from './timeline';

const edition = editionWith();
const nis2 = edition.pages.nis2.calendar.deadlines;
const aiAct = edition.pages.aiAct.calendar.deadlines;

function readOn(today, deadlines = nis2) {
  const html = renderToStaticMarkup(
    <SiteContext value={{ today, edition }}>
      <Timeline deadlines={deadlines} />
    </SiteContext>,
  ).replaceAll('\u00a0', ' ');
  const all = (pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
  return {
    states: all(/<li class="(\w+)"/g).join(' '),
    distances: all(/class="distance">([^<]+)/g),
    positions: all(/ c?x\d?="([^"]+)%"/g).map(Number),
    marksToday: html.includes('>dziś</text>'),
  };
}

it.each([
  ['2025-01-01', 'next future future future'],
  ['2026-10-02', 'past next future future'],
  ['2026-10-03', 'past today future future'],
  ['2026-10-04', 'past past next future'],
  ['2028-04-03', 'past past past today'],
  ['2031-01-01', 'past past past past'],
])('on %s the NIS2 dates are: %s', (today, states) => {
  expect(readOn(today).states).toBe(states);
});

it.each([
  ['2026-12-25', 'za 99 dni'],
  ['2027-03-27', 'za 7 dni'], // The clocks change in that week.
  ['2027-04-02', 'jutro'],
  ['2027-04-03', 'dziś'],
  ['2027-04-04', 'wczoraj'],
  ['2027-04-05', '2 dni temu'],
])('on %s the duties are due "%s"', (today, distance) => {
  expect(readOn(today).distances[2]).toBe(distance);
});

it('moves the next AI Act date as the days pass', () => {
  expect(readOn('2026-12-25', aiAct).states).toBe('past past past past next future future');
  expect(readOn('2027-08-03', aiAct).states).toBe('past past past past past next future');
});

it.each([
  ['2020-01-01', false],
  ['2027-01-01', true],
  ['2040-01-01', false],
])('keeps the ruler inside its frame on %s', (today, marksToday) => {
  const { positions, ...ruler } = readOn(today);
  expect(ruler.marksToday).toBe(marksToday);
  expect(positions.length).toBeGreaterThan(20);
  expect(positions.filter((position) => !(position >= 0 && position <= 100))).toEqual([]);
});

it('puts a date that the owner moved in its place', () => {
  const moved = editionWith({ 'value:ksc.inForce': '2030-01-01' }).pages.nis2.calendar.deadlines;
  expect(readOn('2029-12-31', moved).states).toBe('past past past next');
});
