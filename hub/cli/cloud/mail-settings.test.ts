import { expect, test } from 'vitest';
import { mailEnvironment } from './mail-settings.ts';

const SMTP_URL = 'smtps://servery:hush@mail.example.com';
const MAIL_FROM = 'Servery <no-reply@example.com>';

test('mail is set up by a server and a sender, and is off without a server', () => {
  expect(mailEnvironment.parse({ SMTP_URL, MAIL_FROM })).toEqual({ smtpUrl: SMTP_URL, from: MAIL_FROM });
  expect(mailEnvironment.parse({ MAIL_FROM })).toBeUndefined();
});

test.each([
  [{ SMTP_URL }, 'MAIL_FROM must be set'],
  [{ SMTP_URL: 'mail.example.com:25', MAIL_FROM }, 'must look like smtps://'],
  [{ SMTP_URL: 'smtp://', MAIL_FROM }, 'must look like smtps://'],
  [{ SMTP_URL, MAIL_FROM: 'Servery' }, 'must look like Servery <'],
])('mail settings that cannot work are refused with the cause: %j', (environment, cause) => {
  expect(() => mailEnvironment.parse(environment)).toThrow(cause);
});
