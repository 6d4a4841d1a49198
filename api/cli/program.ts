import { Command } from 'commander';
import { addBackupCommands } from './backup-commands';
import { addBannerCommand } from './banner-command';
import { loadConfig } from '../app/config';
import { requireLauncher } from '../ops/setup/launcher';
import { addConsentCommand } from './consent-command';
import { addContentCommand } from './content-command';
import { addDemoCommand } from './demo-command';
import { addMessagesCommand } from './messages-command';
import { addPartnerCommand } from './partner-command';
import { addRetentionCommand } from './retention-command';
import { addScanCommand } from './scan-command';
import { addSetupCommands } from './setup-commands';
import { stopSignal } from './signals';
import { addUserCommand } from './user-command';

const NEED_NO_DATA = ['setup', 'upgrade', 'scan', 'demo'];

export function createProgram(distDir: string): Command {
  const program = new Command('reduta')
    .description('The Reduta website, its widgets and its enquiry API.')
    .addHelpText('after', '\nSettings come from the environment and from .env: see .env.example.')
    .showHelpAfterError('(add --help for usage)')
    .hook('preAction', (_program, command) => {
      if (!NEED_NO_DATA.includes(command.name())) requireLauncher(distDir);
    });

  program
    .command('serve')
    .description('run the site, the API and the delivery of messages')
    .action(async () => {
      const config = loadConfig();
      const { startServer } = await import('../app/start-server');
      const server = await startServer(config, distDir);
      await stopSignal();
      await server.stop();
      // A hung mail server's socket must not keep the process alive.
      process.exit();
    });

  program
    .command('doctor')
    .description(
      'say whether the site is fit to go live, and what to mend; exit 1 if anything fails',
    )
    .option('--send-mail', 'also send a real mail to MAIL_TO')
    .action(async ({ sendMail }: { sendMail?: true }) => {
      const config = loadConfig();
      const { runDoctor } = await import('../ops/doctor/doctor');
      if (!(await runDoctor(config, distDir, Boolean(sendMail)))) process.exitCode = 1;
    });

  addSetupCommands(program, distDir);
  addContentCommand(program, distDir);
  addPartnerCommand(program);
  addBannerCommand(program);
  addConsentCommand(program, distDir);
  addScanCommand(program, distDir);
  addUserCommand(program);
  addMessagesCommand(program);
  addRetentionCommand(program);
  addBackupCommands(program);
  addDemoCommand(program, distDir);
  return program;
}
