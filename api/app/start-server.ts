import { join } from 'node:path';
import { withLogo } from '../brand/with-logo';
import type { Config } from '#platform/config/config';
import { isOutage } from '#platform/db/errors';
import { drain, listen } from '#platform/http/listen';
import { createLog } from '#platform/log';
import { openStandardOutput } from '#platform/standard-output';
import { serveBrandImages } from '../web/brand-images';
import { loadWebServer } from '../web/site';
import { siteBrand } from '../web/site-brand';
import { openDatabase, type AppDatabase } from './database';
import { joinServerFeatures, type ServerFeatures } from './features';
import { createApp } from './app';
import { startBackgroundWork } from './background-work';
import { missingSettings, startupText } from './startup-notes';

export interface RunningServer {
  database: AppDatabase;
  stop(): Promise<void>;
}

/** An outage does not stop the start; a newer format or a refused login does. */
async function isDatabaseUp(database: AppDatabase): Promise<boolean> {
  try {
    await database.ready();
    return true;
  } catch (error) {
    if (isOutage(error)) return false;
    throw error;
  }
}

/** Starts the whole product and prints where it is, or else `greeting`. */
export async function startServer(
  settings: Config,
  distDir: string,
  greeting?: string,
): Promise<RunningServer> {
  const config = await withLogo(settings, distDir);
  const output = openStandardOutput();
  const log = createLog(config.logLevel, output);
  const { company, publicUrl, widgetsUrl, languages } = config;
  let features: ServerFeatures | undefined;
  const brand = siteBrand(config.brand);
  const site = await loadWebServer({
    company,
    brand,
    publicUrl,
    widgetsUrl,
    handledDays: () => features?.retention.handledDays ?? config.retentionHandledDays,
    languages,
    distDir,
  });
  const brandImages = serveBrandImages(site.sharingCards, {
    brand: config.brand,
    publicUrl,
    distDir,
  });
  const database = await openDatabase(config, log);
  try {
    const databaseUp = await isDatabaseUp(database);
    const notes = missingSettings(config);
    if (databaseUp && !(await database.users.findOne())) {
      notes.push('Staff panel: no account yet. Add the first: npx reduta user add NAME');
    }
    let wake = (): void => undefined;
    features = joinServerFeatures(config, database, log);
    const parts = { ...features, site, brandImages, wakeDeliveries: () => wake() };
    const server = await listen(createApp(parts), config);
    // Only once the port is ours: a start that fails must not have sent anything.
    const work = await startBackgroundWork(parts, join(distDir, 'api/scan-process.js'));
    wake = work.wake;
    console.log(greeting ?? startupText(config, databaseUp, notes));
    return {
      database,
      async stop() {
        log.info('stopping');
        await Promise.all([drain(server), work.stop()]);
        await database.close();
        await output.finish();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
