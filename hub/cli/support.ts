import { InvalidArgumentError, type Command } from 'commander';
import * as z from 'zod';
import type { Installer } from '#restaurant/accounts/support-contact.ts';

export interface SupportOptions {
  supportEmail?: string;
  supportPhone?: string;
}

const SHOWN = "shown to staff on the Support page, and to anyone on a cloud's front page";

function parseEmail(text: string): string {
  if (z.email().safeParse(text).success) return text;
  throw new InvalidArgumentError('An e-mail address looks like help@example.com.');
}

function parsePhone(text: string): string {
  if (/^\+?[\d ().-]*\d$/.test(text)) return text;
  throw new InvalidArgumentError(
    'A phone number has digits, with perhaps a leading +, spaces, dashes or brackets.',
  );
}

export function withSupportOptions(command: Command): Command {
  return command
    .option('--support-email <address>', SHOWN, parseEmail)
    .option('--support-phone <number>', SHOWN, parsePhone);
}

export function installerIn({ supportEmail, supportPhone }: SupportOptions): Installer {
  return { email: supportEmail, phone: supportPhone };
}
