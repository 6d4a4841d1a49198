import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Command } from 'commander';
import { addUser } from '../auth/accounts';
import { parseConfig } from '../app/config';
import { connectDatabase } from '../app/database';
import { joinFeatures } from '../app/features';
import { stopSignal } from './signals';
import type { MailSink } from '../ops/demo/mail-sink';

const USERNAME = 'demo';

async function runDemo(distDir: string, mail: MailSink['settings']): Promise<void> {
  // No other setting and no .env, so a demo can reach neither real data nor a real mailbox.
  const { PORT, MONGOD_BIN } = process.env;
  const settings = parseConfig({ PORT, MONGOD_BIN, LOG_LEVEL: 'warn', ...mail });
  const { useThrowawayMongod } = await import('../ops/local-mongod/local-mongod');
  const { startServer } = await import('../app/start-server');
  const { seedDemo } = await import('../ops/demo/seed-demo');
  const { seedDemoContent } = await import('../ops/demo/demo-content');
  const { seedDemoNews } = await import('../ops/demo/demo-news');

  const stopRequested = stopSignal();
  const mongod = await useThrowawayMongod(settings.mongodBin);
  const config = {
    ...settings,
    mongodbUri: mongod.uri(),
    dataDir: mongod.dataDir,
    backupDir: join(mongod.dataDir, 'backups'),
  };
  const database = connectDatabase(config.mongodbUri, { local: mongod });
  try {
    await database.ready();
    const password = randomBytes(12).toString('base64url');
    await addUser(database, USERNAME, () => password, {
      fullName: 'Konto Pokazowe',
      email: 'demo@example.com',
    });
    await seedDemo({ config, database }, USERNAME);
    await seedDemoContent(database, USERNAME);
    await seedDemoNews(joinFeatures(config, database), USERNAME);
    const server = await startServer(
      config,
      distDir,
      `A demo with made-up data is running at ${config.publicUrl}\n` +
        `  Panel:    ${config.publicUrl}/panel\n` +
        `  Editor:   ${config.publicUrl}/panel/tresc\n` +
        `  User:     ${USERNAME}\n` +
        `  Password: ${password}\n` +
        'Its mail goes nowhere. Ctrl+C stops it and deletes its database.',
    );
    await stopRequested;
    await server.stop();
  } finally {
    await database.close();
  }
}

export function addDemoCommand(program: Command, distDir: string): void {
  program
    .command('demo')
    .description('look around: a throwaway database with made-up data and a one-off login')
    .addHelpText('after', '\nOf the settings it reads only PORT and MONGOD_BIN, and not from .env.')
    .action(async () => {
      const { startMailSink } = await import('../ops/demo/mail-sink');
      const sink = await startMailSink();
      await runDemo(distDir, sink.settings).finally(sink.stop);
    });
}
