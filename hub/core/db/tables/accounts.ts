// The cloud's own records of who registered, and who asked for a new password. They are empty at a hub.

export interface AccountRow {
  /** The e-mail address that registered the restaurant. No two restaurants have the same. */
  id: string;
  /** The Idempotency-Key of the registration, which came before there was a restaurant to keep it under. */
  requestKey: string | null;
}

export interface PasswordResetRow {
  /** The hash of the link's token. */
  id: string;
  userId: string;
  /** Of the password that it replaces, so that any change of password voids it, wherever that is made. */
  passwordMark: string;
  requestKey: string | null;
  expiresAt: number;
}
