import { expect, it } from 'vitest';
import { pagesWith, wordsIn } from '#testing/api/rendered-site';
import { contentWith } from '#testing/api/site-content';

function deadlineOn(path, today, typed = {}) {
  const html = pagesWith(contentWith(typed).edits, undefined, { today })(path);
  const opening = html.slice(html.indexOf('<h1'), html.indexOf('key-facts'));
  const [link] = /<a class="next-deadline".*?<\/a>/s.exec(opening) ?? [];
  return link && `${/href="(.*?)"/.exec(link)[1]} ${wordsIn(link)}`;
}

it.each([
  [
    '/',
    '2027-01-04',
    /^\/uslugi\/nis2#terminy .*NIS2: 3 kwietnia 2027 r\. za 89 dni Do tego dnia.*KSC\. ?$/,
  ],
  ['/en', '2027-04-02', /3 April 2027 tomorrow/],
  ['/uslugi/nis2', '2027-04-03', /^#terminy .*3 kwietnia 2027 r\. dziś/],
  ['/uslugi/nis2', '2027-04-04', /3 kwietnia 2028 r\. za 365 dni/],
  ['/', '2027-04-04', /^\/uslugi\/ai-act#.*AI Act: 2 sierpnia 2027 r\. za 120 dni/],
])('%s on %s names the next deadline in its opening', (path, today, expected) => {
  expect(deadlineOn(path, today)).toMatch(expected);
});

it("follows the owner's dates, and is gone with the last of them or with their section", () => {
  expect(deadlineOn('/', '2027-01-04', { 'value:ksc.duties': '2027-01-14' })).toContain(
    'za 10 dni',
  );
  expect(deadlineOn('/', '2028-08-03')).toBeUndefined();
  expect(
    deadlineOn('/uslugi/nis2', '2027-01-04', { 'state:nis2.calendar': 'hidden' }),
  ).toBeUndefined();
});
