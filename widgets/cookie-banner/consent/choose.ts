import {
  CATEGORIES,
  categoriesWhere,
  type ConsentReceipt,
  type OptionalCategory,
  type Shown,
} from '#contract/consent';
import { toLanguage } from '#contract/language';
import { randomId } from '../../runtime/random-id';
import { answersAfter, grantsOf, type Choice } from './answers';
import { consentStore, currentSettings, declaredServices, sendsGpc } from './consent-store';
import { sendReceipts, storedReceipts } from './receipts';
import { writeSharedChoice } from './shared-choice';
import { revisionOf, writeMeta, writeRecord } from './storage';

const MAX_UNSENT_RECEIPTS = 20;

const isRefusedByGpc = (name: OptionalCategory) => CATEGORIES[name].refusedByGpc && sendsGpc();

/** Leaves out what Global Privacy Control refuses, which only its own switch turns on. */
export const everything = (): Choice => categoriesWhere((name) => !isRefusedByGpc(name));

/**
 * Records a choice: in storage, as a receipt on the server, and last in the store, where
 * gates/apply-gates.ts sees it and applies it to the page.
 */
export function choose(choice: Choice, shown: Shown): void {
  const before = consentStore.getState();
  const settings = currentSettings();
  const { published } = settings;
  const declared = declaredServices();
  // A placeholder asks one question, and leaves the others as they were.
  const isPartial = !!published && shown.view === 'placeholder';
  const answers = answersAfter(choice, declared, isPartial ? before : undefined);
  const since = isPartial && before.record ? (before.since ?? before.record.timestamp) : undefined;
  const { categories, ...grants } = grantsOf(declared, choice, answers);
  const optional = declared.filter(({ category }) => category !== 'necessary');

  const receipt: ConsentReceipt = {
    id: randomId(),
    revision: revisionOf(settings),
    gpc: sendsGpc(),
    categories,
    timestamp: new Date().toISOString(),
    lang: toLanguage(settings.lang),
    previous: before.receiptId,
    ...shown,
    ...(published && {
      banner: { id: published.id, version: published.version },
      services: optional.map(({ id }) => id).filter((id) => grants.services.includes(id)),
    }),
  };
  const { id, revision, gpc, previous, timestamp } = receipt;
  const record = { ...categories, timestamp };

  if (!settings.preview) {
    const shared = published?.shareDomain
      ? writeSharedChoice(published, { ...receipt, since, answers: { ...answers, ...categories } })
      : undefined;
    const unsent = [...storedReceipts(settings), receipt].slice(-MAX_UNSENT_RECEIPTS);
    const aboutServices = published && { answers, since, shared, previous };
    // The record goes first, or another tab could read old grants under the new revision.
    writeRecord(settings, record);
    writeMeta(settings, { id, revision, gpc, unsent, ...aboutServices });
    sendReceipts(settings, receipt);
  }
  consentStore.setState({ record, receiptId: id, answers, since, ...grants, settingsOpen: false });
}
