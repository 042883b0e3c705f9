import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Json } from '../support/client.ts';
import type { Host } from '../support/namespaces.ts';
import { OWNER } from '../support/owner.ts';
import { SERVERY } from '../support/program.ts';

const NEIGHBOUR = fileURLToPath(new URL('neighbour.mjs', import.meta.url));

export function newDataFolder(whenFinished: (remove: () => void) => void): string {
  const data = mkdtempSync(join(tmpdir(), 'servery-lan-'));
  whenFinished(() => rmSync(data, { recursive: true, force: true, maxRetries: 3 }));
  return data;
}

/** The built hub in a host of a private LAN, on its usual port, and someone at its keyboard. */
export async function startLanHub(host: Host, data: string, address = '0.0.0.0') {
  const program = await host.start([SERVERY, 'hub', '--data', data, '--host', address]);
  const root = `http://${address === '0.0.0.0' ? '127.0.0.1' : address}:4400/api/v1`;
  let cookie = '';

  async function call(path: string, body?: object): Promise<Json> {
    const headers = { cookie, 'content-type': 'application/json' };
    const reply = await host.fetch(root + path, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return reply.json();
  }

  return {
    ...program,
    call,
    /** Those that it has printed, in turn. */
    names: (): string[] => program.output().match(/servery[-\d]*\.local(?=:4400)/g) ?? [],
    /** Resolves to the owner's cookie. */
    async signUp(name: string): Promise<string> {
      await call('/auth/signup', { biz_name: name, ...OWNER });
      await call('/auth/signin', OWNER);
      return cookie;
    },
  };
}

/** One of the roles in neighbour.mjs. */
export async function startNeighbour(host: Host, ...args: string[]) {
  const program = await host.start([NEIGHBOUR, ...args]);
  return {
    ...program,
    heard: (): Json[] => (program.output().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line)),
  };
}
