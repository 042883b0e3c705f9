import type { DeliveryState, WebhookEvent } from '#shared/api/webhooks.ts';

export interface EnquiryRow {
  id: string;
  fullName: string;
  /** Without punctuation. */
  whatsappNumber: string;
  date: string;
  /** One or more, with commas between. */
  classType: string;
  createdAt: number;
  answeredAt: number | null;
}

export interface WebhookRow {
  /** Its event, so that two copies merge into one. */
  id: string;
  url: string | null;
}

export interface WebhookSecretRow {
  id: string;
  secret: string;
}

/** The outbox and its log. Like a print job, it names what to send and holds no guest's details. */
export interface DeliveryRow {
  id: string;
  event: WebhookEvent;
  /** The invoice, reservation or enquiry. Null for a test. */
  subjectId: string | null;
  /** What staff know the subject by. */
  reference: string | null;
  state: DeliveryState;
  attempts: number;
  lastAnswer: string | null;
  createdAt: number;
  /** The next attempt. While one is under way, when its sender is given up for dead. Null once finished. */
  dueAt: number | null;
  finishedAt: number | null;
}
