import type { Config } from '#platform/config/config';

/** The account's own address, or else the firm's. Nobody, without a mail server. */
export function recipientsOf({ mail }: Config, email?: string): string[] {
  if (!mail) return [];
  return email ? [email] : mail.to.map(({ address }) => address);
}
