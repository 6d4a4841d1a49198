import { writeAudit } from '../../audit/audit-log';
import { insertUser } from '../../auth/accounts';
import { hashPassword } from '../../auth/password';
import type { ConsentReceiptDocument } from '../../consent/collections';
import { insertVersion } from '../../banners/versions';
import { categoriesWhere, OPTIONAL_CATEGORIES } from '#contract/consent';
import { storeSavedReply } from '../../enquiries/saved-replies';
import { addPartner, nameKey } from '../../partners/partners';
import { recordRefusal } from '../../partners/refused-origins';
import { newId } from '#platform/new-id';
import { DAY, fromNow, warsawDay } from '#platform/time';
import type { AppParts } from '../../app/app';
import { demoMessages } from './demo-messages';
import { ACCOUNTS, COLLEAGUE, PARTNERS, pick, SAVED_REPLIES, scatter } from './made-up';

const RECEIPTS = 900;
const KEPT_MS = 30 * DAY;

function demoReceipt(index: number, publicUrl: string): ConsentReceiptDocument {
  const partner = pick([undefined, undefined, undefined, ...PARTNERS, PARTNERS[0]], index);
  const willing = scatter(index, 7) + (partner ? 0 : 0.12);
  const createdAt = fromNow(-scatter(index, 11) * 160 * DAY);
  return {
    _id: `przyklad-${index + 1}`,
    categories: categoriesWhere(
      (name) => willing > 0.42 + 0.09 * OPTIONAL_CATEGORIES.indexOf(name),
    ),
    revision: 1,
    gpc: willing < 0.15,
    timestamp: createdAt,
    origin: partner?.origin ?? publicUrl,
    partner: partner?.name ?? null,
    createdAt,
    expiresAt: fromNow(KEPT_MS),
  };
}

export async function seedDemo(
  { config, database }: Pick<AppParts, 'config' | 'database'>,
  username: string,
): Promise<void> {
  for (const { name, origin } of PARTNERS) await addPartner(database, name, [origin]);
  await insertVersion(database, {
    partnerId: nameKey(PARTNERS[0].name),
    version: 1,
    config: {
      controller: PARTNERS[0].name,
      policyUrl: `${PARTNERS[0].origin}/cookies`,
      services: ['google-analytics', 'linkedin-insight', 'youtube'],
    },
    publishedBy: username,
  });
  // Nobody knows their password.
  const password = await hashPassword(newId());
  for (const account of ACCOUNTS) {
    await insertUser(database, { ...account, password, email: `${account.username}@example.com` });
  }
  for (const saved of SAVED_REPLIES)
    await storeSavedReply(database, { ...saved, id: newId(), revision: 0 });
  await database.messages.insertMany(demoMessages(config, username));
  await database.consentReceipts.insertMany(
    Array.from({ length: RECEIPTS }, (_, index) => demoReceipt(index, config.publicUrl)),
  );
  await writeAudit(database, { action: 'export_messages', actor: COLLEAGUE, count: 42 });

  // One partner's embed is in trouble: its site also answers without `www`.
  const { name: partner, origin } = PARTNERS[1];
  await recordRefusal(database, 'https://nieznana-strona.example');
  for (let visit = 0; visit < 12; visit++)
    await recordRefusal(database, origin.replace('www.', ''));
  const day = warsawDay(new Date());
  await database.toastCounts.insertOne({
    _id: `${day} ${origin} destructive`,
    day,
    origin,
    partner,
    variant: 'destructive',
    count: 4,
    expiresAt: fromNow(KEPT_MS),
  });
}
