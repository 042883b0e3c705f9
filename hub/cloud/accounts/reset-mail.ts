import type { Database } from '#core/db/database.ts';
import { readStore } from '#restaurant/settings/store.ts';
import type { Mail, Mailer } from '../mail/mailer.ts';
import { issueToken, LINK_MINUTES, withdrawToken } from './reset-links.ts';

const MOST_ACCOUNTS = 50;

interface Link {
  tenantId: string;
  storeName: string;
  token: string;
}

/** Anyone can name a restaurant, so a name must not pass for a line of the mail's own. */
const quoted = (name: string): string => `"${name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')}"`;

function mailWith(links: Link[], to: string, publicUrl: string): Mail {
  const paragraphs = [
    `Someone asked to reset the Servery password of ${to}.`,
    ...links.map(
      ({ storeName, token }) =>
        `Choose a new password for the restaurant ${quoted(storeName)}:\n${publicUrl}/reset-password?token=${token}`,
    ),
    `A link works once, for ${LINK_MINUTES} minutes. If you did not ask, ignore this mail: nothing has changed.`,
  ];
  return { to, subject: 'Reset your Servery password', text: `${paragraphs.join('\n\n')}\n` };
}

interface ResetRequest {
  username: string;
  requestKey: string | null;
  publicUrl: string;
}

/** One mail, with a link for each restaurant that has a user of this name. With no such user, nothing. */
export async function mailResetLinks(
  database: Database,
  mailer: Mailer,
  { username, requestKey, publicUrl }: ResetRequest,
): Promise<void> {
  const links: Link[] = [];
  for (const user of await database.directory.usersNamed(username, MOST_ACCOUNTS)) {
    const { tenantId } = user;
    const token = await database.write(tenantId, (db) => issueToken(db, user, requestKey));
    if (token)
      links.push({ tenantId, token, storeName: (await readStore(database.reader(tenantId))).storeName });
  }
  if (links.length === 0 || (await mailer.send(mailWith(links, username, publicUrl)))) return;
  for (const { tenantId, token } of links) await database.write(tenantId, (db) => withdrawToken(db, token));
}
