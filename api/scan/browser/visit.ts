import type { Gap, GapReason } from '#contract/scan';
import type { Limits } from '../limits';

/** What one load of a page has used of its limits, and what kept it from being tested. */
export class Visit {
  readonly gaps: Gap[] = [];
  /** Resolves when the load has to be given up. */
  readonly stopped: Promise<void>;
  isStopped = false;
  /** How many documents the tab has shown. */
  documents = 0;
  /** The address and the status of the last of them. */
  landedAt?: string;
  status = 0;
  /** The page tried to move on to an address that the scan may not open. */
  heldBack?: string;
  lastRequestAt = 0;
  private readonly used = { requests: 0, reports: 0, bytes: 0, navigations: 0 };
  private resolveStopped = (): void => undefined;

  constructor(
    readonly url: string,
    private readonly limits: Limits,
  ) {
    this.stopped = new Promise((resolve) => {
      this.resolveStopped = resolve;
    });
  }

  note(reason: GapReason, detail?: string): void {
    const isNew = !this.gaps.some((gap) => gap.reason === reason);
    if (isNew && !this.isStopped) this.gaps.push({ reason, page: this.url, detail });
  }

  stop(reason: GapReason, detail?: string): void {
    this.note(reason, detail);
    this.isStopped = true;
    this.resolveStopped();
  }

  countRequest(): void {
    this.lastRequestAt = performance.now();
    if (++this.used.requests > this.limits.requests) this.stop('requests');
  }

  /** The page's own reports take in its writes, and requests that were answered from memory. */
  countReport(): boolean {
    const isWithin = ++this.used.reports <= 2 * this.limits.requests;
    if (!isWithin) this.stop('requests');
    return isWithin;
  }

  countBytes(count: number): void {
    this.used.bytes += count;
    if (this.used.bytes > this.limits.bytes) this.stop('bytes');
  }

  countNavigation(): void {
    if (this.used.navigations++ > this.limits.navigations) this.stop('loops');
  }
}
