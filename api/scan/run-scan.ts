import type { ConsentService } from '#contract/consent-services';
import type { Gap, ScanProgress, ScanReport } from '#contract/scan';
import { SECOND, withDeadline } from '#platform/time';
import { isPublicAddress } from './addresses';
import { resolveHost, type GatewayRules } from './browser/gateway';
import { launchBrowser } from './browser/launch';
import { EvidenceLog } from './evidence/evidence-log';
import { OwnScripts } from './evidence/own-scripts';
import { conclude } from './judge/conclude';
import { LIMITS, scanDeadlineMs, type Limits } from './limits';
import { Moments } from './moments';

/** It is data alone, so that a server can hand it to another process. */
export interface ScanOrder {
  url: string;
  pages: number;
  waitSeconds: number;
  browserPath: string;
  catalogue: ConsentService[];
  publicUrl: string;
  allowPrivate: boolean;
}

export interface ScanHooks extends Partial<GatewayRules> {
  /** Any origin, unless this says otherwise. */
  mayScan?: (origin: string) => boolean;
  onProgress?: (progress: ScanProgress) => void;
  limits?: Partial<Limits>;
}

class OutOfTime extends Error {}

/** Rejects only if the browser does not start. Whatever else goes wrong is a gap in the report. */
export async function runScan(order: ScanOrder, hooks: ScanHooks = {}): Promise<ScanReport> {
  const { url, pages, waitSeconds } = order;
  const limits = { ...LIMITS, ...hooks.limits };
  const startedAt = new Date().toISOString();
  const browser = await launchBrowser(order.browserPath);
  const own = new OwnScripts(order.publicUrl);
  const log = new EvidenceLog(url, own, limits.findings);
  const moments = new Moments({
    mayReach: (address) => order.allowPrivate || isPublicAddress(address),
    resolve: resolveHost,
    mayScan: () => true,
    onProgress: () => undefined,
    ...hooks,
    url,
    pages,
    browser,
    own,
    log,
    limits,
    waitMs: waitSeconds * SECOND,
  });

  const breaks: Gap[] = [];
  try {
    await withDeadline(
      moments.run(),
      scanDeadlineMs(pages, waitSeconds, limits),
      () => new OutOfTime(),
    );
  } catch (error) {
    breaks.push(
      error instanceof OutOfTime
        ? { reason: 'time' }
        : { reason: 'browser', detail: String(error).split('\n')[0] },
    );
  }
  if (log.isFull) breaks.push({ reason: 'findings' });

  const hidden = (text: string) => log.cookieValues.hideIn(text);
  const gaps = [...moments.gaps, ...breaks].map(({ reason, page, detail }) => ({
    reason,
    ...(page && { page: hidden(page) }),
    ...(detail && { detail: hidden(detail.slice(0, 300)) }),
  }));
  const conclusions = conclude(log, own, order.catalogue, moments.phases.includes('accepted'));
  const report: ScanReport = {
    url,
    verdict: conclusions.fixes.length > 0 ? 'leaks' : gaps.length > 0 ? 'unfinished' : 'clean',
    startedAt,
    finishedAt: new Date().toISOString(),
    browser: `Chromium ${browser.version()}`,
    waitSeconds,
    banner: moments.bannerPage ? { version: own.published?.version ?? null } : null,
    phases: [...moments.phases],
    gaps,
    pages: moments.pages.map(hidden),
    ...conclusions,
    screenshot: moments.screenshot,
  };
  await browser.close();
  return report;
}
