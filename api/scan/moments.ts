// The four moments, each in a clean profile.
import { SCAN_PHASES, type Gap, type ScanPhase, type ScanProgress } from '#contract/scan';
import * as browsing from './browser/browsing';
import { isAnythingGranted } from './browser/in-page';
import { Profile, type ProfileOptions, type Tab } from './browser/profile';
import type { Visit } from './browser/visit';
import type { EvidenceLog, Moment } from './evidence/evidence-log';
import { Frontier } from './frontier';
import { LOADS_OF_A_PAGE } from './limits';

/** Dead links and files do not count as pages, so more addresses than pages may be tried. */
const TRIES_FOR_A_PAGE = 3;
const CLOSED_OR_GONE = ['401', '403', '404', '410'];

export interface MomentOptions extends Omit<ProfileOptions, 'mayOpen'> {
  url: string;
  pages: number;
  log: EvidenceLog;
  /** Whether the scan may be of a site at this origin. */
  mayScan(origin: string): boolean;
  onProgress(progress: ScanProgress): void;
}

interface Steps {
  how?: browsing.Navigation;
  /** Done on the loaded page, whose own loading is then left out of the moment. */
  first?: (tab: Tab) => Promise<void>;
  /** Done before the page is left. */
  last?: (tab: Tab, visit: Visit) => Promise<void>;
  /** The next step starts from this page. */
  stay?: boolean;
}

interface Loaded {
  /** Where the tab ended up. */
  url: string;
  links: string[];
}

/** A link that leads to no page of the site says nothing about it. */
const isNoPage = ({ reason, detail = '' }: Gap): boolean =>
  reason === 'left' ||
  reason === 'not-a-page' ||
  (reason === 'status' && CLOSED_OR_GONE.includes(detail));

export class Moments {
  readonly pages: string[] = [];
  readonly phases: ScanPhase[] = [];
  readonly gaps: Gap[] = [];
  /** The first page that shows our banner. */
  bannerPage?: string;
  screenshot?: string;
  /** Known once the first page has loaded, since that may redirect. */
  private origin?: string;
  private loads = 0;
  private readonly profileOptions: ProfileOptions;

  constructor(private readonly options: MomentOptions) {
    this.profileOptions = {
      ...options,
      mayOpen: (url, isRedirect) => this.mayOpen(url, isRedirect),
    };
  }

  async run(): Promise<void> {
    await this.moment('before', (profile) => this.explore(profile));
    const { bannerPage, pages, gaps } = this;
    if (pages.length === 0) return;
    if (!bannerPage) {
      gaps.push({ reason: 'no-banner' });
      return;
    }
    const others = pages.filter((url) => url !== bannerPage);

    for (const [phase, button] of [
      ['rejected', 'reject'],
      ['accepted', 'accept'],
    ] as const) {
      await this.moment(phase, async (profile) => {
        const first = (tab: Tab) => browsing.choose(tab, button);
        if (!(await this.load(profile, phase, bannerPage, { first }))) return false;
        for (const url of pages) await this.load(profile, phase, url);
        return true;
      });
    }

    await this.moment('withdrawn', async (profile) => {
      // Every page gets its chance to leave something behind.
      const first = (tab: Tab) => browsing.choose(tab, 'accept');
      if (!(await this.load(profile, 'preparing', bannerPage, { first }))) return false;
      for (const url of others) await this.load(profile, 'preparing', url);
      const isWithdrawn =
        (await this.load(profile, 'withdrawing', bannerPage, { first: browsing.withdraw })) &&
        (await this.load(profile, 'withdrawn', bannerPage, { how: 'back', stay: true })) &&
        (await this.load(profile, 'withdrawn', bannerPage, { how: 'reload' }));
      if (!isWithdrawn) return false;
      for (const url of others) await this.load(profile, 'withdrawn', url);
      return true;
    });
  }

  private async moment(
    phase: ScanPhase,
    work: (profile: Profile) => Promise<boolean>,
  ): Promise<void> {
    if (await Profile.use(this.profileOptions, work)) this.phases.push(phase);
  }

  private mayOpen(url: URL, isRedirect: boolean): boolean {
    if (this.origin) return url.origin === this.origin;
    const isSameSite = this.options.log.isSiteHost(url.hostname);
    return (isRedirect || isSameSite) && this.options.mayScan(url.origin);
  }

  /** The first moment, which also finds the pages. */
  private async explore(profile: Profile): Promise<boolean> {
    const { url, pages: wanted } = this.options;
    const last = this.lookForBanner.bind(this);
    const start = await this.load(profile, 'before', url, { last });
    if (!start) return false;
    const { origin } = new URL(start.url);
    this.origin = origin;
    this.pages.push(start.url);

    const frontier = new Frontier(origin);
    for (const known of [url, start.url]) frontier.exclude(known);
    frontier.add('link', start.links);
    if (wanted > 1) {
      const { result } = await profile.run(origin, (tab) => browsing.listSitemapPages(tab, origin));
      profile.takeRecord();
      frontier.add('sitemap', result ?? []);
    }

    for (let tries = 0; this.pages.length < wanted && tries < wanted * TRIES_FOR_A_PAGE; tries++) {
      const next = frontier.next();
      if (!next) break;
      const loaded = await this.load(profile, 'before', next, { last });
      if (!loaded || this.pages.includes(loaded.url)) continue;
      this.pages.push(loaded.url);
      frontier.exclude(loaded.url);
      frontier.add('link', loaded.links);
    }
    return true;
  }

  private async lookForBanner(tab: Tab, { landedAt, gaps }: Visit): Promise<void> {
    if (gaps.some(isNoPage)) return;
    const isFirstPage = this.pages.length === 0;
    if (!this.bannerPage && (await browsing.showsOurBanner(tab.page, isFirstPage))) {
      this.bannerPage = landedAt;
    }
    // The evidence stands without a picture.
    if (isFirstPage) this.screenshot = await browsing.takeScreenshot(tab).catch(() => undefined);
  }

  /** Loads one page and logs what happens. Undefined if it could not be tested. */
  private async load(
    profile: Profile,
    moment: Moment,
    url: string,
    steps: Steps = {},
  ): Promise<Loaded | undefined> {
    const { log } = this.options;
    this.report(moment, url);
    const { result, visit } = await profile.run(url, (tab, visit) =>
      this.browse(profile, tab, visit, moment, steps),
    );
    const { gaps, landedAt } = visit;
    const record = profile.takeRecord();
    if (landedAt) log.add(moment, landedAt, record);
    const isCandidate = moment === 'before' && this.pages.length > 0;
    if (isCandidate && gaps.some(isNoPage)) return undefined;

    for (const gap of gaps) {
      const isKnown = this.gaps.some(
        ({ reason, page }) => reason === gap.reason && page === gap.page,
      );
      if (!isKnown) this.gaps.push(gap);
    }
    return gaps.some(({ reason }) => reason === 'status' || reason === 'left') ? undefined : result;
  }

  private async browse(
    profile: Profile,
    tab: Tab,
    visit: Visit,
    moment: Moment,
    steps: Steps,
  ): Promise<Loaded | undefined> {
    const { limits, waitMs, log } = this.options;
    const whenLoaded = <Result>(step: () => Promise<Result>) =>
      browsing.whenLoaded(tab, visit, limits.loadMs, step);
    if (!(await browsing.arrive(tab, visit, steps.how ?? 'open', limits.loadMs))) return undefined;

    if (steps.first) {
      // With consent, the page's scripts must have started before it is withdrawn.
      await whenLoaded(async () => moment === 'withdrawing' && browsing.linger(tab, visit, waitMs));
      log.add('preparing', visit.url, profile.takeRecord({ isMidPage: true }));
      await steps.first(tab).catch(() => visit.stop('choice'));
    }
    const loaded = await whenLoaded(async () => {
      await browsing.linger(tab, visit, waitMs);
      await steps.last?.(tab, visit);
      const granted = await tab.page.evaluate(isAnythingGranted);
      const expected = moment === 'accepted' || moment === 'preparing';
      // Other pages may have the script for its form alone, and so hold no choice.
      const hasBanner = visit.url === this.bannerPage || typeof granted === 'boolean';
      if (moment !== 'before' && hasBanner && granted !== expected) visit.note('choice');
      // What a withdrawal leaves behind is looked at on the next page.
      const links =
        moment === 'withdrawing' ? [] : await browsing.takeStock(tab, this.profileOptions);
      return { url: visit.landedAt ?? visit.url, links };
    });
    if (!steps.stay) await browsing.leave(tab);
    return loaded;
  }

  private report(moment: Moment, page: string): void {
    const phase = SCAN_PHASES.find((name) => name === moment) ?? 'withdrawn';
    const pages = phase === 'before' ? this.options.pages : this.pages.length;
    // Two choices, the withdrawal and Back each take one more load.
    const done = Math.min(this.loads++ / (pages * LOADS_OF_A_PAGE + 4), 0.99);
    this.options.onProgress({ phase, page: this.options.log.cookieValues.hideIn(page), done });
  }
}
