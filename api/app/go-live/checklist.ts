import { LRUCache } from 'lru-cache';
import { GO_LIVE_STEPS, type GoLiveStep } from '#contract/go-live';
import type { Config } from '#platform/config/config';
import { MINUTE, SECOND } from '#platform/time';
import type { WebServer } from '../../web/site';
import type { AppDatabase } from '../database';
import { checkAccounts } from './check-accounts';
import { checkAddress } from './check-address';
import { checkBackup } from './check-backup';
import { checkCompany } from './check-company';
import { checkMail } from './check-mail';
import { checkPages } from './check-pages';
import type { Finding } from './finding';

interface ChecklistParts {
  config: Config;
  database: AppDatabase;
  site: Pick<WebServer, 'findBrokenPages'>;
}

/** For the panel: the steps that `doctor` would fail. From then on, alarms watch the site. */
export function createChecklist({
  config,
  database,
  site,
}: ChecklistParts): () => Promise<GoLiveStep[]> {
  const recent = new LRUCache<string, Promise<Finding>>({ max: 3, ttl: MINUTE });
  const slow = (name: string, check: () => Promise<Finding>) => (): Promise<Finding> => {
    const finding = recent.get(name) ?? check();
    recent.set(name, finding, { noUpdateTTL: true });
    return finding;
  };
  const checks: Record<GoLiveStep, () => Finding | Promise<Finding>> = {
    https: slow('https', () => checkAddress(config)),
    company: () => checkCompany(config),
    mail: slow('mail', () => checkMail(config, false, 10 * SECOND)),
    second_factor: () => checkAccounts(config, database),
    backup: () => checkBackup(config, database),
    pages: slow('pages', () => checkPages(() => site.findBrokenPages())),
  };
  let isDone = false;
  return async () => {
    if (isDone) return [];
    const findings = await Promise.all(GO_LIVE_STEPS.map(async (step) => checks[step]()));
    const missing = GO_LIVE_STEPS.filter((_, index) => findings[index]?.level === 'fail');
    isDone = missing.length === 0;
    return missing;
  };
}
