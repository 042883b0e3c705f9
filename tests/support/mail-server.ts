import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export const MAIL_FROM = 'Servery <no-reply@cloud.test>';

/** A real SMTP server on loopback that keeps what it is sent. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const mails: (ParsedMail & { recipients: string[] })[] = [];
  let arrived = () => {};
  let read = 0;
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, mail) => {
        if (!error) mails.push({ ...mail, recipients });
        done(error);
        arrived();
      });
    },
    ...options,
  });
  // A sender that is stopped drops its connection.
  server.on('error', () => undefined);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.server.address() as AddressInfo;
  return {
    port,
    url: `smtp://127.0.0.1:${port}`,
    mails,
    /** The next unread mail, and the links that stand on lines of their own. */
    async next() {
      for (;;) {
        const mail = mails[read];
        if (mail) return (read++, { ...mail, links: mail.text?.match(/^http\S+$/gm) ?? [] });
        await new Promise<void>((resolve) => (arrived = resolve));
      }
    },
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;
