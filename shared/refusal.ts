export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 503 | 507;

/** A request the restaurant will not carry out. The message is for the person who asked, and names the cause. */
export class Refusal extends Error {
  readonly status: RefusalStatus;
  /** Sent beside the message, such as the right totals. */
  readonly details: Record<string, unknown>;

  constructor(status: RefusalStatus, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}
