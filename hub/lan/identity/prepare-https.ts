import type { Server } from '#core/server.ts';
import type { Troubles } from '../health/troubles.ts';
import { answerOnlyToOwnNames, HUB_NAME, type OwnNames } from '../own-names.ts';
import type { CertificateFiles } from './certificate-files.ts';
import { HttpsListener } from './https-listener.ts';
import { Identity } from './identity.ts';
import { OwnersCertificate } from './owners-certificate.ts';

const LOOK_EVERY_MS = 60_000;

export interface HubTls {
  identity: Identity;
  https: HttpsListener;
  owners: OwnersCertificate | null;
}

/** Settles which names the hub answers to, and which certificate it shows for each. It does not listen yet. */
export async function prepareHttps(
  { app, database, chores }: Server,
  troubles: Troubles,
  names: OwnNames,
  files?: CertificateFiles,
): Promise<HubTls> {
  const owners = files ? await OwnersCertificate.open(files, troubles, database.clock) : null;
  if (owners)
    chores.add({ name: 'look at the certificate', everyMs: LOOK_EVERY_MS, run: () => owners.look() });
  answerOnlyToOwnNames(app, (name) => names.has(name) || Boolean(owners?.covers(name)));

  const identity = await Identity.open(database, names);
  app.addHook('onClose', () => identity.close());

  const https = new HttpsListener(app, async (host) => {
    await owners?.look();
    // A kiosk asks for this name to learn which hub it has reached.
    return host !== HUB_NAME && owners?.covers(host) ? owners.credentials : identity.credentials();
  });
  return { identity, https, owners };
}
