/** @module-tag release */
import { expect, it } from 'vitest';
import { runCli } from '#testing/api/reduta-process';
import { webPage } from '#testing/scan/loopback-web';
import { scanSuite } from '#testing/scan/scan-suite';

const suite = scanSuite();
/** With no settings, and so no database. */
const scan = (url, ...flags) => runCli(['scan', url, '--wait', '0.2', ...flags], {});

it.each([
  ['/', 3],
  ['/embed/demo', 1],
])('passes our own %s', { timeout: 240_000 }, async (path, pages) => {
  const { code, stdout } = await scan(
    suite.product.url + path,
    '--pages',
    String(pages),
    '--format',
    'json',
  );
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ verdict: 'clean', gaps: [], findings: [] });
  expect([code, report.pages.length, report.phases.length]).toEqual([0, pages, 4]);
});

it('exits with 1 for a leak, in each format, and shows its progress beside the text', async () => {
  const { web } = suite;
  const tag = `<img src="${web.url('tracker.localhost/p.svg')}">`;
  const url = web.site('sklep.localhost', { '/': webPage(tag) });
  const [text, json, html] = await Promise.all([
    scan(url),
    scan(url, '--format', 'json'),
    scan(url, '--format', 'html'),
  ]);
  expect([text.code, json.code, html.code]).toEqual([1, 1, 1]);
  expect(text.stderr).toContain(`Before a choice: ${url}`);
  expect(text.stdout).toMatch(
    /^LEAKS WERE FOUND\n[^]*Rejecting, accepting and withdrawing were not/,
  );
  expect(text.stdout).toContain(tag.replace('src', 'data-consent="marketing" data-consent-src'));
  expect(JSON.parse(json.stdout)).toMatchObject({
    pages: [url],
    findings: [
      {
        phase: 'before',
        kind: 'request',
        name: web.url('tracker.localhost/p.svg'),
        service: null,
        page: url,
        leak: true,
      },
    ],
  });
  expect(html.stdout).toMatch(/^<!DOCTYPE html>\n<html lang="pl">[^]*data:image\/jpeg;base64,\/9j/);
});

it('exits with 2 when it could not finish, whatever the reason', async () => {
  const url = suite.web.site('bez-banera.localhost', { '/': webPage('') });
  const failures = [
    [scan(url), /THE TEST WAS NOT FINISHED/],
    [scan('sklep'), /Expected the address of a page/],
    [scan(url, '--pages', '0'), /from 1 to 200/],
    [scan(url, '--format', 'pdf'), /text, json, html/],
    [
      runCli(['scan', url], { CHROMIUM_BIN: '/nowhere/chromium' }),
      /No browser was found at \/nowhere.*apt-get install/,
    ],
    [runCli(['scan', url], { CHROMIUM_BIN: process.execPath }), /did not start/],
    [runCli(['scan', url], { PORT: 'x' }), /Bad setting PORT/],
  ];
  for (const [running, message] of failures) {
    const { code, stdout, stderr } = await running;
    expect([code, stdout + stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect((await runCli(['scan', '--help'], {})).code).toBe(0);
});
