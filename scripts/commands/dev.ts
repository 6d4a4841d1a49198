import { withLogo } from '#api/brand/with-logo';
import { loadConfig } from '#api/app/config';
import { OperatorError } from '#platform/operator-error';
import { buildStale } from '../build/parts';
import { startApi } from '../dev/api-process';
import { createDevServer } from '../dev/dev-server';

export default async function dev(): Promise<void> {
  const settings = loadConfig();
  await buildStale();
  const config = await withLogo(settings, 'dist');
  const api = await startApi(config.publicUrl);
  const server = await createDevServer(config, api.url);
  await server.listen().catch(async (error: Error) => {
    await api.stop();
    throw new OperatorError(`${error.message}. Set PORT to another.`);
  });

  // Vite replaces the modules of the shell, the panel and the widgets on our own pages.
  // The API and embed.js run from their builds.
  async function rebuild(): Promise<void> {
    if ((await buildStale(['api'])).length > 0) await api.restart();
    await buildStale(['widgets']);
  }
  let rebuilding = Promise.resolve();
  server.watcher.on('all', () => {
    rebuilding = rebuilding.then(rebuild).catch((error: Error) => console.error(error.message));
  });

  // Vite ends the process on SIGTERM by itself.
  process.once('exit', () => void api.stop());
  process.once('SIGINT', () => void api.stop().then(() => process.exit()));
}
