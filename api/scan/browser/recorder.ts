// Turns the browser's events into the record of a page load.
import type { CDPSession } from 'playwright-core';
import * as z from 'zod/mini';
import type { RequestType, StorageType } from '#contract/scan';
import { hostOf, isWebAddress, withoutFragment } from '../addresses';
import { isBannerFile, type OwnScripts } from '../evidence/own-scripts';
import {
  emptyRecord,
  type Initiator,
  type PageRecord,
  type PageEvent,
} from '../evidence/page-record';
import { HOOK_TYPES, installHooks } from './page-hooks';
import {
  bounded,
  offeredCookie,
  readLinkHeader,
  readStack,
  requestTo,
  requestType,
  stacksOf,
  type SeenCookie,
} from './page-events';

const BINDING = '__scanReport';
const MAX_MESSAGE_LENGTH = 50_000;

/** The page can call the binding too, with anything. */
const hookMessage = z.object({
  type: z.enum(HOOK_TYPES),
  text: z.string(),
  frame: z.string(),
  stack: z.string(),
  inline: z.optional(z.string()),
});

const headerIn = (headers: Record<string, string>, wanted: string) =>
  Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1];

export class Recorder {
  private record = emptyRecord();
  /** The requests of each of the browser's ids: more than one after a redirect. */
  private hops = new Map<string, PageEvent[]>();
  private responses: { requestId: string; setCookie?: string; at: Date }[] = [];
  /** Seen from outside the page. They count only if the page itself did not report them. */
  private outside: PageEvent[] = [];
  private readonly frames = new Map<string, { parentId?: string; url?: string }>();
  private readonly wantedBodies = new Map<string, (body: string) => void>();

  private constructor(
    private readonly session: CDPSession,
    readonly mainFrameId: string,
    private readonly own: OwnScripts,
    /** False once the page has used up its limit. */
    private readonly mayRecord: () => boolean,
  ) {}

  static async attach(
    session: CDPSession,
    own: OwnScripts,
    mayRecord: () => boolean,
  ): Promise<Recorder> {
    const { frameTree } = await session.send('Page.getFrameTree');
    const recorder = new Recorder(session, frameTree.frame.id, own, mayRecord);
    recorder.followPage();
    recorder.followRequests();
    recorder.followResponses();
    const source = `(${installHooks.toString()})('${BINDING}')`;
    await Promise.all([
      session.send('Page.enable'),
      session.send('Runtime.enable'),
      session.send('Runtime.setAsyncCallStackDepth', { maxDepth: 4 }),
      session.send('Runtime.addBinding', { name: BINDING }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source }),
      session.send('Network.enable', { maxTotalBufferSize: 20e6, maxResourceBufferSize: 10e6 }),
    ]);
    return recorder;
  }

  /** Playwright hears of a page on a line of its own, and may be ahead of this one. */
  async catchUp(): Promise<void> {
    await this.session.send('Page.getFrameTree').catch(() => undefined);
  }

  /** Hands over what has been recorded. In the middle of a page, what is known of causes stays. */
  take(isMidPage: boolean): PageRecord {
    const { record } = this;
    this.addHeaderCookies();
    const reported = new Set(record.pageEvents.map(({ name }) => name));
    for (const pageEvent of this.outside.filter(({ name }) => !reported.has(name))) {
      const initiator = record.initiators.get(pageEvent.name) ?? pageEvent.initiator;
      record.pageEvents.push({ ...pageEvent, initiator });
    }
    this.record = isMidPage ? { ...record, pageEvents: [] } : emptyRecord();
    if (!isMidPage) this.hops = new Map();
    this.responses = [];
    this.outside = [];
    return record;
  }

  addOutsideRequest(type: RequestType, url: string, initiator: Initiator = {}): void {
    this.outside.push(requestTo(type, url, initiator));
  }

  /** The first word on an address stands: a worker's script is reported with its stack ahead of its request. */
  setInitiator(url: string, initiator: Initiator): void {
    if (!this.record.initiators.has(url)) this.record.initiators.set(bounded(url), initiator);
  }

  addLiveTags(markup: string): void {
    this.record.liveTags = markup;
  }

  addCookie(cookie?: SeenCookie): void {
    if (!cookie) return;
    this.record.cookieValues.add(cookie.value);
    this.record.pageEvents.push(cookie.pageEvent);
  }

  addKey(type: StorageType, name: string, host: string, initiator?: Initiator): void {
    this.record.pageEvents.push({ kind: 'storage', type, name, host, at: new Date(), initiator });
  }

  /** Headers may be reported before their request is, so they are matched up at the end. */
  private addHeaderCookies(): void {
    const answered = new Map<string, number>();
    for (const { requestId, setCookie, at } of this.responses) {
      const hop = answered.get(requestId) ?? 0;
      answered.set(requestId, hop + 1);
      const request = this.hops.get(requestId)?.[hop];
      if (!request || !setCookie) continue;
      const from = {
        type: 'header-cookie',
        host: request.host,
        initiator: { parent: request.name },
        at,
      } as const;
      for (const line of setCookie.split('\n')) this.addCookie(offeredCookie(line, from));
    }
  }

  /** The address of a frame, or of the nearest one around it that has an address. None for the page. */
  private frameAddress(frameId?: string): string | undefined {
    if (!frameId || frameId === this.mainFrameId) return undefined;
    const { url = '', parentId } = this.frames.get(frameId) ?? {};
    return isWebAddress(url) ? url : this.frameAddress(parentId);
  }

  private addRequest(id: string, type: RequestType, url: string, initiator: Initiator): void {
    const pageEvent = requestTo(type, url, initiator);
    this.hops.set(id, [...(this.hops.get(id) ?? []), pageEvent]);
    this.record.pageEvents.push(pageEvent);
    this.setInitiator(url, initiator);
  }

  private onHook({ type, text, frame, stack, inline }: z.output<typeof hookMessage>): void {
    const calls = readStack(stack);
    const address = withoutFragment(frame);
    const isSubframe = [...this.frames.values()].some(
      ({ url, parentId }) => parentId && url === address,
    );
    const parent = isSubframe && isWebAddress(address) ? address : undefined;
    const initiator = { stacks: [calls], parent, inline };
    // A blank frame has the origin of the page that made it.
    const host = hostOf(frame) || hostOf(this.frames.get(this.mainFrameId)?.url ?? '');
    const url = withoutFragment(text);

    if (type === 'reduta') this.own.addScript(calls[0]?.url ?? '');
    else if (type === 'cookie')
      this.addCookie(
        offeredCookie(text, { type: 'script-cookie', host, initiator, at: new Date() }),
      );
    else if (type === 'worker' || type === 'beacon') this.record.initiators.set(url, initiator);
    else if (type === 'form' || type === 'window') this.addOutsideRequest(type, url, initiator);
    else this.addKey(type, text, host, initiator);
  }

  private followPage(): void {
    const { session, frames } = this;
    session.on('Page.frameAttached', ({ frameId, parentFrameId }) => {
      frames.set(frameId, { parentId: parentFrameId });
    });
    session.on('Page.frameNavigated', ({ frame: { id, parentId, url } }) => {
      if (id === this.mainFrameId) frames.clear();
      frames.set(id, { parentId, url: bounded(url) });
    });
    session.on('Runtime.bindingCalled', ({ name, payload }) => {
      if (name !== BINDING || !this.mayRecord() || payload.length > MAX_MESSAGE_LENGTH) return;
      try {
        this.onHook(hookMessage.parse(JSON.parse(payload)));
      } catch {
        // Not from our hooks.
      }
    });
  }

  private followRequests(): void {
    const { session, frames, wantedBodies } = this;
    session.on('Network.requestWillBeSent', (event) => {
      const { requestId, request, type, frameId = '', initiator, redirectResponse } = event;
      if (!isWebAddress(request.url) || !this.mayRecord()) return;
      const isPage = type === 'Document' && frameId === this.mainFrameId;
      const frame = this.frameAddress(
        type === 'Document' ? frames.get(frameId)?.parentId : frameId,
      );
      const pageType = redirectResponse ? 'redirect' : 'navigation';
      this.addRequest(requestId, isPage ? pageType : requestType(type), request.url, {
        parent: redirectResponse?.url ?? frame,
        stylesheet: initiator.type === 'parser' ? initiator.url : undefined,
        stacks: stacksOf(initiator.stack),
      });

      const { documents } = this.record;
      if (isPage) wantedBodies.set(requestId, (body) => documents.set(request.url, body));
      else if (isBannerFile(request.url)) {
        wantedBodies.set(requestId, (body) => this.own.readBannerFile(request.url, body));
      }
    });
    session.on('Network.webSocketCreated', ({ requestId, url, initiator }) => {
      if (this.mayRecord())
        this.addRequest(requestId, 'websocket', url, { stacks: stacksOf(initiator?.stack) });
    });
    session.on('Network.loadingFailed', ({ requestId, blockedReason }) => {
      wantedBodies.delete(requestId);
      // The page's own policy kept it from leaving the browser.
      if (blockedReason !== 'csp' && blockedReason !== 'mixed-content') return;
      const stopped = this.hops.get(requestId)?.at(-1);
      this.record.pageEvents = this.record.pageEvents.filter((pageEvent) => pageEvent !== stopped);
    });
  }

  private followResponses(): void {
    const { session, wantedBodies } = this;
    session.on('Network.responseReceivedExtraInfo', ({ requestId, headers }) => {
      this.responses.push({
        requestId,
        setCookie: headerIn(headers, 'set-cookie'),
        at: new Date(),
      });
    });
    session.on('Network.responseReceived', ({ type, frameId, response }) => {
      if (type !== 'Document' || frameId !== this.mainFrameId) return;
      for (const { url, isPreconnect } of readLinkHeader(
        headerIn(response.headers, 'link') ?? '',
        response.url,
      )) {
        this.record.headerLinks.add(url);
        if (isPreconnect) this.addOutsideRequest('connection', url);
      }
    });
    session.on('Network.loadingFinished', ({ requestId }) => {
      const keep = wantedBodies.get(requestId);
      if (!keep || !wantedBodies.delete(requestId)) return;
      session.send('Network.getResponseBody', { requestId }).then(
        ({ body }) => keep(body),
        // The tab has moved on. Tags are then taken from the live page.
        () => undefined,
      );
    });
  }
}
