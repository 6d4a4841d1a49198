import type { DeliveryParts } from './parts';

/** Asked as each mail is sent, so that none goes to someone who has left since it was queued. */
export async function addressOf(
  parts: DeliveryParts,
  username: string | undefined,
): Promise<string | undefined> {
  if (!username || !(await parts.worksOnEnquiries(username))) return undefined;
  return (await parts.database.users.findOne({ username }))?.email;
}
