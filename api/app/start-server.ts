import { join } from 'node:path';
import { announceFailedStart } from '../alarms/chat';
import { withLogo } from '../brand/with-logo';
import { runInChild } from '#platform/child-job';
import type { Config } from '#platform/config/config';
import { isOutage } from '#platform/db/errors';
import { drain, listen } from '#platform/http/listen';
import { createLog } from '#platform/log';
import { openStandardOutput } from '#platform/standard-output';
import { serveBrandImages } from '../web/brand-images';
import { openDatabase, type AppDatabase } from './database';
import { joinServerFeatures } from './features';
import { createApp, type AppParts } from './app';
import { startBackgroundWork } from './background-work';
import { loadSite } from './load-site';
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
  const failStart = async (error: unknown): Promise<never> => {
    await announceFailedStart({ config, log });
    throw error;
  };
  const database = await openDatabase(config, log).catch(failStart);
  try {
    const features = joinServerFeatures(config, database, log);
    const site = await loadSite(config, distDir, {
      handledDays: () => features.retention.handledDays,
      content: () => features.content.current(),
      news: features.news,
    });
    const brandImages = serveBrandImages((path) => site.cardAt(path), { ...config, distDir });
    const databaseUp = await isDatabaseUp(database).catch(failStart);
    // The first visitor gets the owner's texts. After a failure the background work tries again.
    if (databaseUp) await Promise.allSettled([features.content.refresh(), features.news.refresh()]);
    const notes = missingSettings(config);
    if (databaseUp && !(await database.users.findOne())) {
      notes.push('Staff panel: no account yet. Add the first: npx reduta user add NAME');
    }
    let wake = (): void => undefined;
    const parts: AppParts = {
      ...{ ...features, site, brandImages },
      prepareUpload: (upload) => runInChild(join(distDir, 'api/upload-process.js'), upload),
      wakeDeliveries: () => wake(),
    };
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
