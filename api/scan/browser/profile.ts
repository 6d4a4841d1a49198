// A clean browser profile with one tab, whose every connection is checked, counted and recorded.
import type { Browser, BrowserContext, CDPSession, Page } from 'playwright-core';
import { asPage, hostOf, isWebAddress } from '../addresses';
import type { OwnScripts } from '../evidence/own-scripts';
import type { PageRecord } from '../evidence/page-record';
import type { Limits } from '../limits';
import { openCheckpoint, type CheckpointRules } from './checkpoint';
import { openGateway, type Gateway, type GatewayRules } from './gateway';
import { Recorder } from './recorder';
import { requestType } from './page-events';
import { Visit } from './visit';

const VIEWPORT = { width: 1280, height: 800 };
/** Longer than the browser waits for a hung page, a wait that each new request would begin again. */
const CLOSING_MS = 2500;

export interface ProfileOptions extends GatewayRules {
  browser: Browser;
  own: OwnScripts;
  limits: Limits;
  waitMs: number;
  /** Whether the tab may go there. `isRedirect` is true when a server sends it. */
  mayOpen(url: URL, isRedirect: boolean): boolean;
}

export interface Tab {
  page: Page;
  recorder: Recorder;
}

export interface Outcome<Result> {
  /** Undefined if the load was given up. */
  result?: Result;
  visit: Visit;
}

export class Profile {
  private tab?: Tab;
  private visit: Visit;
  /** The forms that the tab is about to submit, by their addresses. */
  private readonly forms = new Set<string>();
  private readonly requestedHosts = new Set<string>();
  private connections = new Map<string, string>();
  private context!: BrowserContext;
  private gateway!: Gateway;
  private browserSession!: CDPSession;

  private constructor(private readonly options: ProfileOptions) {
    this.visit = new Visit('', options.limits);
  }

  static async use<Result>(
    options: ProfileOptions,
    work: (profile: Profile) => Promise<Result>,
  ): Promise<Result> {
    const profile = new Profile(options);
    profile.gateway = await openGateway(options, {
      onConnect: (host, port) => profile.addConnection(host, port),
      onRefuse: (host) => profile.visit.note('private', host),
      onBytes: (count) => profile.visit.countBytes(count),
    });
    try {
      await profile.open();
      const result = await work(profile);
      await profile.context.close();
      await profile.browserSession.detach();
      return result;
    } finally {
      profile.gateway.close();
    }
  }

  /** Runs `work` within the limits of one page load. A tab that overruns them is closed. */
  async run<Result>(
    url: string,
    work: (tab: Tab, visit: Visit) => Promise<Result>,
  ): Promise<Outcome<Result>> {
    const { limits, waitMs } = this.options;
    this.tab = this.tab?.page.isClosed() === false ? this.tab : await this.openTab();
    const visit = new Visit(url, limits);
    this.visit = visit;
    const timer = setTimeout(() => visit.stop('hung'), limits.visitMs + 3 * waitMs);
    const working = work(this.tab, visit).catch((error: unknown) => {
      visit.stop('browser', String(error).split('\n')[0]);
      return undefined;
    });
    const result = await Promise.race([working, visit.stopped]);
    clearTimeout(timer);
    if (!visit.isStopped) return { result: result as Result, visit };

    this.gateway.hangUp();
    await this.closeTab(this.tab);
    return { visit };
  }

  /** What has happened since the last call. */
  takeRecord({ isMidPage = false } = {}): PageRecord {
    const { recorder } = this.tab as Tab;
    for (const [host, address] of this.connections) {
      if (!this.requestedHosts.has(host)) recorder.addOutsideRequest('connection', address);
    }
    this.connections = new Map();
    return recorder.take(isMidPage);
  }

  private addConnection(host: string, port: number): void {
    const name = host.includes(':') ? `[${host}]` : host;
    const url = URL.parse(`${port === 443 ? 'https' : 'http'}://${name}:${port}`);
    if (url) this.connections.set(url.hostname, url.href);
    this.visit.countReport();
  }

  private async open(): Promise<void> {
    const { browser } = this.options;
    const [version] = browser.version().split('.');
    this.context = await browser.newContext({
      proxy: { server: this.gateway.url, bypass: '<-loopback>' },
      acceptDownloads: false,
      viewport: VIEWPORT,
      locale: 'pl-PL',
      timezoneId: 'Europe/Warsaw',
      // The browser's own says "Headless", for which some trackers keep still.
      userAgent: `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 Safari/537.36`,
    });
    this.context.on('page', (page) => {
      // The first is our tab.
      if (this.context.pages().length > 1) page.close().catch(() => undefined);
    });
    this.browserSession = await browser.newBrowserCDPSession();
    await openCheckpoint(this.browserSession, this.checkpointRules());
  }

  private checkpointRules(): CheckpointRules {
    const isTab = (frameId: string) => frameId === this.tab?.recorder.mainFrameId;
    return {
      isStranger: (frameId) => !isTab(frameId),
      onRequest: ({ url, type }, { worker, isServiceWorker, window }) => {
        if (!isWebAddress(url)) return;
        this.visit.countRequest();
        this.requestedHosts.add(hostOf(url));
        const parent = worker === url ? undefined : worker;
        this.tab?.recorder.addOutsideRequest(window ? 'window' : requestType(type), url, {
          parent,
          inServiceWorker: isServiceWorker,
        });
      },
      mayLoadDocument: ({ url, frameId, isRedirect }) => {
        if (this.visit.isStopped || this.forms.delete(url)) return false;
        if (!isTab(frameId)) return true;
        if (!isRedirect) this.visit.countNavigation();
        if (this.options.mayOpen(new URL(url), isRedirect)) return true;
        this.visit.heldBack = url;
        this.visit.note('left', url);
        return false;
      },
    };
  }

  /** The browser forgets the request if the tab is just changing documents, so it is repeated. */
  private async closeTab({ page, recorder }: Tab): Promise<void> {
    for (let tries = 0; !page.isClosed(); tries++) {
      if (tries === 5) throw new Error('A tab did not close');
      await Promise.allSettled([
        page.waitForEvent('close', { timeout: CLOSING_MS }),
        this.browserSession.send('Target.closeTarget', { targetId: recorder.mainFrameId }),
      ]);
    }
  }

  private async openTab(): Promise<Tab> {
    const page = await this.context.newPage();
    const session = await this.context.newCDPSession(page);
    const recorder = await Recorder.attach(session, this.options.own, () =>
      this.visit.countReport(),
    );
    // The hooks miss a form inside a shadow root.
    session.on('Page.frameRequestedNavigation', ({ reason, url }) => {
      if (reason === 'formSubmissionGet') this.forms.add(url);
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== recorder.mainFrameId || !isWebAddress(frame.url)) return;
      this.visit.documents++;
      this.visit.landedAt = asPage(frame.url + (frame.urlFragment ?? ''));
    });
    session.on('Network.responseReceived', ({ type, frameId, response }) => {
      if (type === 'Document' && frameId === recorder.mainFrameId)
        this.visit.status = response.status;
    });
    // Only this tells of a worker's sockets.
    page.on('websocket', (socket) => {
      this.requestedHosts.add(hostOf(socket.url()));
      recorder.addOutsideRequest('websocket', socket.url());
    });
    page.on('crash', () => this.visit.stop('hung'));
    return { page, recorder };
  }
}
