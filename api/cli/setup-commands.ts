import type { Command } from 'commander';
import type { SetupOptions } from '../ops/setup/setup';
import { stopSignal } from './signals';

export function addSetupCommands(program: Command, distDir: string): void {
  program
    .command('setup')
    .description('take a Debian or Ubuntu server to a live site; safe to run again')
    .option('--domain <name>', "the site's domain, like firma.pl")
    .option('--out <folder>', 'only write .env, Caddyfile and reduta.service there')
    .option('--yes', 'ask nothing, and take the settings from the environment')
    .action(async (options: SetupOptions) => {
      const { runSetup } = await import('../ops/setup/setup');
      await runSetup(options, distDir);
    });

  program
    .command('upgrade')
    .description('build the newest release beside the running one, and switch to it')
    .option('--back', 'switch to the release that ran before')
    .action(async (options: { back?: true }) => {
      const { runUpgrade } = await import('../ops/setup/upgrade');
      await runUpgrade({ ...options, ignoreSignals: stopSignal }, distDir);
    });
}
