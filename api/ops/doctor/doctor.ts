import { checkAddress } from '../../app/go-live/check-address';
import { checkCompany } from '../../app/go-live/check-company';
import { checkMail } from '../../app/go-live/check-mail';
import { formatFinding } from '../../app/go-live/finding';
import { withLogo } from '../../brand/with-logo';
import type { Config } from '#platform/config/config';
import { inLocalTerms } from '../setup/launcher';
import { checkBrand, onBrand } from './check-brand';
import { checkBrowser } from './check-browser';
import { checkDatabase } from './check-database';
import { checkNode } from './check-node';
import { checkRestart } from './check-restart';
import { checkSender } from './check-sender';
import { checkAlarmWebhook, checkWebhook } from './check-webhooks';

/** Prints what it finds, and resolves to whether the set-up is fit to go live. */
export async function runDoctor(
  settings: Config,
  distDir: string,
  sendMail: boolean,
): Promise<boolean> {
  // A logo that would stop the start must not hide the other findings.
  const { config, logoFault } = await withLogo(settings, distDir).then(
    (whole) => ({ config: whole, logoFault: undefined }),
    (error: Error) => ({ config: settings, logoFault: onBrand('fail', error.message) }),
  );
  const checks = [
    checkDatabase(config, distDir),
    checkMail(config, sendMail),
    ...(config.mail ? [checkSender(config.mail)] : []),
    checkWebhook(config),
    checkAlarmWebhook(config),
    checkBrowser(config),
    checkAddress(config),
    checkRestart(config),
  ];
  const findings = [
    ...(await Promise.all(checks)).flat(),
    checkCompany(config),
    ...(logoFault ? [logoFault] : await checkBrand(config, distDir)),
    checkNode(),
  ];
  console.log(inLocalTerms(findings.map(formatFinding).join('\n')));
  const fit = findings.every(({ level }) => level !== 'fail');
  console.log(fit ? '\nFit to go live.' : '\nNot fit to go live.');
  return fit;
}
