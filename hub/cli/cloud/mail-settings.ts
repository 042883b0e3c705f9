import * as z from 'zod';
import type { MailSettings } from '#cloud/mail/mailer.ts';

export const mailEnvironment = z
  .object({
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, hostname: /./, error: 'must look like smtps://user:password@host:465.' })
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'must look like Servery <no-reply@example.com>.')
      .optional(),
  })
  .refine(({ SMTP_URL, MAIL_FROM }) => !SMTP_URL || MAIL_FROM, 'MAIL_FROM must be set along with SMTP_URL.')
  .transform(({ SMTP_URL: smtpUrl, MAIL_FROM: from }): MailSettings | undefined =>
    smtpUrl && from ? { smtpUrl, from } : undefined,
  );
