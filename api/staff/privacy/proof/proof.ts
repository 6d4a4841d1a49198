import type { ConsentReceiptDocument } from '#api/consent/collections';
import { readHistory } from '#api/consent/history';
import { findReceipt, toView } from '#api/consent/receipts';
import { findTexts } from '#api/consent/shown-texts';
import type { ReceiptView } from '#contract/panel-privacy';
import type { ShownService } from '#contract/site-banner';
import type { StaffParts } from '../../parts';

type Parts = Pick<StaffParts, 'config' | 'database' | 'audit'>;

/** What a receipt cannot show. Those of the first release lack the first four. */
export type Gap = 'texts' | 'language' | 'button' | 'previous' | 'earlier_receipt';

export interface ProvenChoice extends ReceiptView {
  /** Of a published banner. */
  controller?: string;
  publishedAt?: string;
  /** The words by name, with `policyUrl`. Null if they are not on record. */
  texts: Record<string, string> | null;
  /** Every service that the version declares, as it was described. */
  declared: (ShownService & { granted: boolean })[];
  lacks: Gap[];
}

export interface Proof {
  receiptId: string;
  issuer: string;
  issuedAt: string;
  /** The same browser's, oldest first. */
  choices: ProvenChoice[];
  /** False if there are more choices than a proof lists. */
  complete: boolean;
}

async function prove(
  { database }: Parts,
  receipt: ConsentReceiptDocument,
  knownIds: string[],
): Promise<ProvenChoice> {
  const { origin, lang, button, previous, textsHash, services = [] } = receipt;
  const version =
    receipt.banner && (await database.bannerVersions.findOne({ _id: receipt.banner.id }));
  const wording = lang && version?.banner.wording[lang];
  const published = version && wording && { ...wording.texts, policyUrl: version.banner.policyUrl };
  // A placeholder and the fallback put their words together in the browser, and so send them.
  const texts = (textsHash ? await findTexts(database, origin, textsHash) : published) ?? null;

  const gaps: Record<Gap, unknown> = {
    texts: !texts,
    language: !lang,
    button: !button,
    previous: !button && !previous,
    earlier_receipt: previous && !knownIds.includes(previous),
  };
  return {
    ...toView(receipt),
    // The browser's word for the number counts only if the version itself is gone.
    ...(version && {
      version: version.version,
      controller: version.banner.controller,
      publishedAt: version.publishedAt.toISOString(),
    }),
    texts,
    declared: (wording?.services ?? []).map((service) => ({
      ...service,
      granted: service.category === 'necessary' || services.includes(service.id),
    })),
    lacks: (Object.keys(gaps) as Gap[]).filter((gap) => gaps[gap]),
  };
}

/** Null if there is no such receipt. Each proof that is issued goes into the audit log. */
export async function issueProof(
  parts: Parts,
  typedId: string,
  actor: string,
): Promise<Proof | null> {
  const asked = await findReceipt(parts.database, typedId);
  if (!asked) return null;
  const { receipts, cut } = await readHistory(parts.database, asked);
  const ids = receipts.map(({ _id }) => _id);
  const choices: ProvenChoice[] = [];
  for (const receipt of receipts) choices.push(await prove(parts, receipt, ids));
  await parts.audit({ action: 'export_proof', actor, count: choices.length });
  return {
    receiptId: asked._id,
    issuer: parts.config.company.name,
    issuedAt: new Date().toISOString(),
    choices,
    complete: !cut,
  };
}
