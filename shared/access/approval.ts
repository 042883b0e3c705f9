/** Carries a manager's yes to one command. As a header it is no part of what an Idempotency-Key remembers. */
export const APPROVAL_HEADER = 'servery-approval';

/** The secret is the manager's PIN, or their password if they have none. */
export const approvalOf = (userId: string, secret: string): string =>
  `${userId} ${encodeURIComponent(secret)}`;
