import { withLogo } from '../../brand/with-logo';
import type { Config } from '#platform/config/config';
import { checkBrand, onBrand } from './check-brand';
import { checkBrowser } from './check-browser';
import { checkMail, checkWebhook } from './check-channels';
import { checkDatabase } from './check-database';
import { findingsOn, type Finding } from './finding';

function checkCompany({ company, sampleSettings }: Config): Finding {
  const onCompany = findingsOn('Company');
  if (sampleSettings.length > 0) {
    return onCompany('fail', `the site shows sample details. Set ${sampleSettings.join(', ')}.`);
  }
  const unset = (['nip', 'krs', 'court', 'capital'] as const).filter((name) => !company[name]);
  const names = unset.map((name) => `COMPANY_${name.toUpperCase()}`).join(', ');
  return unset.length > 0
    ? onCompany('warn', `a company in the KRS must show its registry details. Set ${names}.`)
    : onCompany('ok', company.name);
}

function checkAddress({ publicUrl, trustProxy }: Config): Finding {
  const onAddress = findingsOn('Address');
  if (!publicUrl.startsWith('https:')) {
    return onAddress('warn', `PUBLIC_URL is ${publicUrl}; a live site needs https`);
  }
  return trustProxy === 0
    ? onAddress('warn', 'https means a proxy, but TRUST_PROXY is 0: visitors share one rate limit')
    : onAddress('ok', publicUrl);
}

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
    checkDatabase(config),
    checkMail(config, sendMail),
    checkWebhook(config),
    checkBrowser(config),
  ];
  const findings = [
    ...(await Promise.all(checks)).flat(),
    checkCompany(config),
    ...(logoFault ? [logoFault] : await checkBrand(config, distDir)),
    checkAddress(config),
  ];
  for (const { level, topic, text } of findings) {
    console.log(`${level.toUpperCase().padEnd(4)}  ${topic.padEnd(10)}  ${text}`);
  }
  const fit = findings.every(({ level }) => level !== 'fail');
  console.log(fit ? '\nFit to go live.' : '\nNot fit to go live.');
  return fit;
}
