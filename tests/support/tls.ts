import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { connect, type ConnectionOptions } from 'node:tls';
import { makeCertificate } from '#lan/identity/certificates.ts';
import type { Json } from './client.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

export function newKey() {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

/** Resolves to the certificate that a port on loopback shows. Rejects unless it verifies, or is told not to. */
export async function shownAt(port: number, options: ConnectionOptions) {
  const socket = connect({ host: '127.0.0.1', port, ...options });
  await once(socket, 'secureConnect');
  const shown = socket.getPeerCertificate(true);
  socket.destroy();
  return shown;
}

/** A call over HTTPS by a client that trusts one authority, and has found a name on loopback. With a body, a POST. */
export async function callSecurely(
  { port, ca, name = 'servery.local' }: { port: number; ca: string; name?: string },
  path: string,
  { body, cookie = '' }: { body?: object; cookie?: string } = {},
) {
  const call = request({
    host: '127.0.0.1',
    port,
    ca,
    servername: name,
    agent: false,
    method: body ? 'POST' : 'GET',
    path: `/api/v1${path}`,
    headers: { host: `${name}:${port}`, cookie, 'content-type': 'application/json' },
  }).end(body && JSON.stringify(body));
  const answer: IncomingMessage = (await once(call, 'response'))[0];
  const reply: Json = await json(answer);
  return { status: answer.statusCode, body: reply, cookies: answer.headers['set-cookie'] ?? [] };
}

/** Stands in for whoever an owner gets certificates from. Each one that it issues replaces the files of the last. */
export async function otherIssuer(folder: string) {
  const authority = { name: 'Another Issuer', key: newKey() };
  const ca = await makeCertificate({ authority, from: 0, until: Date.now() + 1000 * DAY_MS });
  const files = { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
  async function issue(hosts: string[], until = Date.now() + 60 * DAY_MS) {
    const server = { key: newKey(), hosts };
    writeFileSync(files.cert, await makeCertificate({ authority, server, from: until - 90 * DAY_MS, until }));
    writeFileSync(files.key, server.key);
  }
  return { ca, files, issue };
}
