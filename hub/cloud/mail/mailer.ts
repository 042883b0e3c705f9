import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Transporter } from 'nodemailer';
import * as z from 'zod';
import { smtpTransport } from './smtp.ts';

const RETRY_AFTER_MS = [2000, 15_000, 60_000];
const GRACE_MS = 1000;

export interface MailSettings {
  smtpUrl: string;
  from: string;
  retryAfterMs?: number[];
}

/** Plain text only, so nothing that a user typed can become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** SMTP's way of saying that another try would end the same. */
const finalRefusal = z.object({ responseCode: z.number().min(500) });

/** Sends mail by SMTP, or with no server set, writes it to the log. */
export class Mailer {
  private readonly stopper = new AbortController();
  private readonly log: FastifyBaseLogger;
  private readonly smtp: (MailSettings & { transport: Transporter }) | undefined;

  constructor(log: FastifyBaseLogger, settings?: MailSettings) {
    this.log = log;
    this.smtp = settings && { ...settings, transport: smtpTransport(settings.smtpUrl, this.stopper.signal) };
    setMaxListeners(0, this.stopper.signal);
  }

  /** May take minutes, so no request waits for it. Resolves to whether it went; a failure is logged. */
  async send({ to, subject, text }: Mail): Promise<boolean> {
    if (!this.smtp) {
      this.log.warn(
        { to, subject, lines: text.split(/\n+/) },
        'SMTP_URL is not set, so this mail was not sent',
      );
      return true;
    }
    const { transport, from, retryAfterMs = RETRY_AFTER_MS } = this.smtp;
    const { signal } = this.stopper;
    // As an object, the address is one address, whatever commas it holds.
    const message = {
      from,
      to: { name: '', address: to },
      subject,
      text,
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
    for (let tries = 1; ; tries++) {
      try {
        await transport.sendMail(message);
        return true;
      } catch (err) {
        const wait = finalRefusal.safeParse(err).success ? undefined : retryAfterMs[tries - 1];
        if (wait !== undefined && (await pause(wait, true, { signal }).catch(() => false))) continue;
        this.log.error({ err, to, subject, tries }, 'Could not send a mail');
        return false;
      }
    }
  }

  /** Gives the work in hand a moment to finish, then makes what is left of it fail. */
  async stopAfter(workInHand: Promise<void>): Promise<void> {
    const cutOff = setTimeout(() => this.stopper.abort(), GRACE_MS);
    await workInHand;
    clearTimeout(cutOff);
  }
}
