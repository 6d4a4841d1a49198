import { cleanAddress } from '#contract/typed-text';
import { emailKey } from '#platform/email-key';
import type { EnquiryCollections } from './collections';
import { markedKeys } from './spam/spam-keys';

/** Format 1 kept some invisible characters in addresses, which hid them from a GDPR request. */
async function cleanAddresses({ messages }: EnquiryCollections): Promise<void> {
  const notAscii = messages.find({ email: /[^ -~]/ }, { projection: { email: 1 } });
  for await (const { _id, email } of notAscii) {
    const cleaned = { email: cleanAddress(email), emailKey: emailKey(email) };
    if (cleaned.email !== email) await messages.updateOne({ _id }, { $set: cleaned });
  }
}

/** Spam that is not in quarantine was marked by staff, and now holds back more of its kind. */
async function rememberMarkedSpam({ messages }: EnquiryCollections): Promise<void> {
  const marked = messages.find({
    status: 'spam',
    $or: [{ quarantine: { $exists: false } }, { 'quarantine.releasedAt': { $exists: true } }],
  });
  for await (const message of marked) {
    await messages.updateOne({ _id: message._id }, { $set: { spamKeys: markedKeys(message) } });
  }
}

export async function upgradeMessagesToFormat2(collections: EnquiryCollections): Promise<void> {
  await cleanAddresses(collections);
  await rememberMarkedSpam(collections);
}
