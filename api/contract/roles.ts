export const ROLES = ['admin', 'consultant', 'marketing'] as const;
export type Role = (typeof ROLES)[number];

/** Who may do what. Each staff route names one of these, and the panel hides the rest. */
const PERMISSIONS = {
  own_account: ROLES,
  /** Counts that name nobody. */
  figures: ROLES,
  enquiries: ['admin', 'consultant'],
  /** Partners and their widgets. */
  partners: ['admin', 'marketing'],
  /** The site's texts, team, proof and news. */
  content: ['admin', 'marketing'],
  /** Those of the legal pages too. */
  legal_content: ['admin'],
  /** Exports, erasure and consent receipts. */
  personal_data: ['admin'],
  /** Other people's accounts, and the audit log. */
  accounts: ['admin'],
} satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export function may(role: Role, permission: Permission): boolean {
  return (PERMISSIONS[permission] as readonly Role[]).includes(role);
}
