import type { Config } from '#platform/config/config';
import { findingsOn, type Finding } from './finding';

export function checkCompany({ company, sampleSettings }: Config): Finding {
  const onCompany = findingsOn('Company');
  if (sampleSettings.length > 0) {
    return onCompany('fail', `the site shows sample details. Set ${sampleSettings.join(', ')}.`);
  }
  if (/@example\.(com|org|net)$/i.test(company.email)) {
    return onCompany('warn', `nobody reads ${company.email}. Change COMPANY_EMAIL.`);
  }
  const unset = (['nip', 'krs', 'court', 'capital'] as const).filter((name) => !company[name]);
  const names = unset.map((name) => `COMPANY_${name.toUpperCase()}`).join(', ');
  return unset.length > 0
    ? onCompany('warn', `a company in the KRS must show its registry details. Set ${names}.`)
    : onCompany('ok', company.name);
}
