import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  args?: { data?: { url?: string } };
  ts: number;
  dur: number;
}

const SCRIPT_EVENTS =
  /^(EvaluateScript|FunctionCall|RunMicrotasks|v8\.(callFunction|compile|compileModule|evaluateModule))$/;

/** Milliseconds that the main thread spends compiling and running scripts during `visit`. */
export async function scriptTime(
  browser: Browser,
  page: Page,
  visit: () => Promise<void>,
): Promise<number> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8', 'v8.execute'] });
  await visit();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  // The trace covers the whole browser, whose own interface runs scripts too.
  const main = trace.traceEvents.find(
    ({ name, args }) => name === 'EvaluateScript' && args?.data?.url?.startsWith('http'),
  );
  if (!main) throw new Error(`${page.url()} ran no script.`);
  const events = trace.traceEvents
    .filter(({ pid, tid }) => pid === main.pid && tid === main.tid)
    .filter(({ name, ph }) => ph === 'X' && SCRIPT_EVENTS.test(name))
    .sort((a, b) => a.ts - b.ts);

  // Events nest, so only the time that none before has covered is added.
  let total = 0;
  let coveredUntil = 0;
  for (const { ts, dur } of events) {
    total += Math.max(0, ts + dur - Math.max(ts, coveredUntil));
    coveredUntil = Math.max(coveredUntil, ts + dur);
  }
  return total / 1000;
}
