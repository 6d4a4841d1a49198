import { beforeAll, describe, expect, it } from 'vitest';
import { webPage } from '#testing/scan/loopback-web';
import { CLEARING, plantedLeaks } from '#testing/scan/planted-leaks';
import { leaksOf, scanSuite, shortName } from '#testing/scan/scan-suite';
import { reportAsHtml } from './report/as-html';
import { reportAsJson } from './report/as-json';
import { reportAsText } from './report/as-text';

const suite = scanSuite();
const LONG = 240_000;
const PATHS = ['/', '/skrypty', '/zapis', '/recznie'];
const described = plantedLeaks((address) => `http://${address}`);

/** Only the sitemap leads to the last page. `edit` gets each page's source. */
function putSite(
  host,
  leaks,
  { version = 'planted', head = '', attributes = '', edit = (source) => source } = {},
) {
  const { web } = suite;
  const links = PATHS.slice(0, 3).map((path) => `<a href="${path}">Dalej</a>`);
  const pages = PATHS.map((path) => {
    const own = leaks.filter(({ page }) => page === path);
    const body = [
      ...links,
      suite.banner(attributes),
      ...own.flatMap((leak) => [leak.before, leak[version] ?? leak.planted]),
    ];
    return [path, edit(webPage(body.join('\n'), head))];
  });
  for (const [address, answer] of leaks.flatMap(({ files = {} }) => Object.entries(files))) {
    web.put(address.replace(/^\//, `${host}/`), answer);
  }
  const sitemap = `<urlset><url><loc>${web.url(`${host}/recznie`)}</loc></url></urlset>`;
  return web.site(host, { ...Object.fromEntries(pages), '/sitemap.xml': sitemap });
}

describe('a site with planted leaks', () => {
  let leaks, report;
  beforeAll(async () => {
    leaks = plantedLeaks(suite.web.url);
    report = await suite.scan(putSite('sklep.test', leaks));
  }, LONG);

  it('is tested whole, at all four moments', () => {
    expect(described).toHaveLength(38);
    expect(report).toMatchObject({
      verdict: 'leaks',
      gaps: [],
      phases: ['before', 'rejected', 'accepted', 'withdrawn'],
    });
    expect(report.pages.map((page) => new URL(page).pathname).sort()).toEqual(PATHS.toSorted());
  });

  it.each(described.map((leak) => [leak.what, leak]))(
    'shows %s, with its cause and a fix',
    (_what, leak) => {
      const {
        found,
        kind,
        page,
        phases = ['before', 'rejected', 'withdrawn'],
        beyondMarkup,
      } = leak;
      const findings = report.findings.filter(
        (finding) => shortName(finding) === found && finding.leak,
      );
      expect([...new Set(findings.map(({ phase }) => phase))]).toEqual(phases);
      expect(findings[0]).toMatchObject({ kind, cause: { tag: expect.any(String) } });
      if (phases.includes('before')) expect(new URL(findings[0].page).pathname).toBe(page);
      const { planted } = leaks.find(({ what }) => what === leak.what);
      expect(planted).toContain(findings[0].cause.tag);
      expect('corrected' in report.fixes[findings[0].fix]).toBe(!beyondMarkup);
    },
  );

  it('has no leak while consent lasts', () => {
    const accepted = report.findings.filter(({ phase }) => phase === 'accepted');
    expect(accepted.map(shortName)).toEqual(
      expect.arrayContaining(described.map(({ found }) => found)),
    );
    expect(accepted.filter(({ leak }) => leak)).toEqual([]);
  });

  it("keeps no cookie's value in any format, even where a script or an address spells it out", () => {
    const written = [reportAsJson, reportAsText, reportAsHtml]
      .map((write) => write(report, 'en', { name: 'Reduta' }))
      .join();
    expect(written).toContain('visitor_id');
    expect(written).not.toMatch(/V4LUE|fb\.1\.17|GA1\.1\.\d/);
  });

  it('leaves no receipt of its choices', { tags: 'release' }, async () => {
    await suite.product.cli(['partner', 'add', 'jeden', '--origin', suite.web.url('jeden.test')]);
    const url = suite.web.site('jeden.test', { '/': webPage(suite.banner()) });
    expect((await suite.scan(url)).verdict).toBe('clean');
    expect(await suite.product.db.collection('consent_receipts').countDocuments()).toBe(0);
    expect(await suite.product.db.collection('refused_origins').countDocuments()).toBe(0);
  });

  it(
    'passes once the printed fixes are applied, but for what markup cannot mend',
    { tags: 'release', timeout: LONG },
    async () => {
      const edit = (source) =>
        report.fixes.reduce((page, { tag, corrected }) => {
          if (!corrected) return page;
          return tag
            ? page.replaceAll(tag, () => corrected)
            : page.replace('</head>', () => `${corrected}</head>`);
        }, source);
      const fixed = await suite.scan(
        putSite(
          'poprawiony.test',
          leaks.filter(({ beyondMarkup }) => !beyondMarkup),
          { edit },
        ),
      );
      expect(leaksOf(fixed)).toEqual([]);
      expect(fixed.verdict).toBe('clean');
      // Held back, and not broken: with consent it all still runs.
      const consented = fixed.findings.filter(({ phase }) => phase === 'accepted').map(shortName);
      expect(consented).toEqual(
        expect.arrayContaining(described.flatMap((leak) => (leak.beyondMarkup ? [] : leak.found))),
      );
    },
  );
});

it(
  'reports nothing on a copy that a developer has mended',
  { tags: 'release', timeout: LONG },
  async () => {
    const mending = { version: 'mended', head: CLEARING.script, attributes: CLEARING.attributes };
    const report = await suite.scan(putSite('wzorowy.test', plantedLeaks(suite.web.url), mending));
    expect(
      report.findings.filter(({ standing }) => standing === 'leak' || standing === 'question'),
    ).toEqual([]);
    expect(report).toMatchObject({ verdict: 'clean', gaps: [], fixes: [] });
  },
);
