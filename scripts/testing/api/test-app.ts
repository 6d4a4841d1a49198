import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseConfig } from '#api/app/config';
import { openDatabase } from '#api/app/database';
import { joinServerFeatures } from '#api/app/features';
import { createApp } from '#api/app/app';
import { startBackgroundWork } from '#api/app/background-work';
import { listen } from '#platform/http/listen';
import { createLog } from '#platform/log';
import { freePort } from './free-port';
import { emptyDatabase } from './test-database';

/** Has no pages, and answers a native post with what it was handed. */
const bareSite = {
  servePages: (_ctx, next) => next(),
  serve: (_ctx, next) => next(),
  findBrokenPages: async () => [],
  policyText: () => '<main></main>',
  outline: () => ({ parts: [], enforced: {} }),
  previewNote: () => ({ html: '', headers: {} }),
  async answerNativePost(ctx, { page, status, result }) {
    ctx.status = status;
    ctx.body = { page, result };
  },
};

/** In this process, where a server starts a child. Its libraries are slow to load. */
const prepareUpload = async (upload) =>
  (await import('#api/files/prepare-upload')).prepareUpload(upload);

/** The API and its workers in this process, on a real database. It needs no build. */
export async function startTestApp(env: Record<string, string> = {}, makeSite = () => bareSite) {
  const fresh = env.MONGODB_URI ? undefined : await emptyDatabase();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const uri = env.MONGODB_URI ?? fresh.uri;
  const dataDir = join(tmpdir(), `reduta-data-${port}`);
  const config = parseConfig({
    DATA_DIR: dataDir,
    BACKUP_DIR: 'off',
    PORT: String(port),
    PUBLIC_URL: url,
    CONTACT_RATE_LIMIT: '0',
    ...env,
    MONGODB_URI: uri,
  });
  const database = await openDatabase(config);
  await database.ready();
  let logged = '';
  const log = createLog('info', { write: (line) => void (logged += line) });
  const features = joinServerFeatures(config, database, log);
  const work = await startBackgroundWork(features);
  const site = makeSite(features);
  const app = createApp({ ...features, site, prepareUpload, wakeDeliveries: work.wake });
  const server = await listen(app, config);

  return {
    url,
    uri,
    ...features,
    site,
    logs: () => logged,
    post: (path: string, body: unknown, headers: Record<string, string> = {}) =>
      fetch(url + path, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...headers },
        body: JSON.stringify(body),
      }),
    async stop() {
      server.close().closeAllConnections();
      await work.stop();
      await database.close();
      await fresh?.drop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestApp = Awaited<ReturnType<typeof startTestApp>>;
