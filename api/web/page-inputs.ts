import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChunkGroups } from '#contract/site';
import { warsawDay } from '#platform/time';

const OWN_WIDGETS_URL = '/widgets/';

/** What pages depend on that can change under a running server. */
export interface PageInputs {
  today: string;
  retentionHandledDays: number;
  widgetChunks: ChunkGroups;
}

const CHECK_EVERY_MS = 1000;

export function readChunkGroups(folder: string, baseUrl: string): ChunkGroups {
  const manifest = readFileSync(join(folder, 'manifest.json'), 'utf8');
  const groups = Object.entries(JSON.parse(manifest) as Record<string, string[]>);
  return Object.fromEntries(groups.map(([name, files]) => [name, files.map((f) => baseUrl + f)]));
}

/** Preloading is only a hint: it is left out for a remote hosted elsewhere, or in mid-build. */
function readWidgetChunks(distDir: string, widgetsUrl: string): ChunkGroups {
  if (widgetsUrl !== OWN_WIDGETS_URL) return {};
  try {
    return readChunkGroups(join(distDir, 'widgets'), widgetsUrl);
  } catch {
    return {};
  }
}

/** Returns the same object until one of them changes. */
export function watchPageInputs(
  distDir: string,
  widgetsUrl: string,
  handledDays: () => number,
): () => PageInputs {
  const read = (): PageInputs => ({
    today: warsawDay(new Date()),
    retentionHandledDays: handledDays(),
    widgetChunks: readWidgetChunks(distDir, widgetsUrl),
  });
  let inputs = read();
  let checkedAt = Date.now();

  return () => {
    if (Math.abs(Date.now() - checkedAt) < CHECK_EVERY_MS) return inputs;
    checkedAt = Date.now();
    const current = read();
    if (JSON.stringify(current) !== JSON.stringify(inputs)) inputs = current;
    return inputs;
  };
}
