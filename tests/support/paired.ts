import { Client } from './client.ts';
import { Owner } from './owner.ts';

/** A device that names its role on every call, as the apps do. */
export class PairedClient extends Owner {
  id = '';
  readonly role: string;

  constructor(url: string, role: string) {
    super(url);
    this.role = role;
  }

  override try(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    return super.try(method, path, body, { 'servery-role': this.role, ...headers });
  }

  override listen(query = '', headers: Record<string, string> = {}) {
    return super.listen(`${query || '?'}&role=${this.role}`, headers);
  }
}

/** Shows a code on a new device, has the manager enter it, and claims the credential. */
export async function pair(manager: Client, role: string, details: object = {}) {
  const screen = new PairedClient(manager.url, role);
  const { code, ticket } = await new Client(manager.url).post('/pairing/start', { role });
  screen.id = (
    await manager.post('/paired-screens/add', { code, role, name: `Test ${role}`, ...details })
  ).id;
  await screen.post('/pairing/claim', { ticket });
  return screen;
}

/** The routes that let this device in and a stranger not. */
export async function openTo(screen: PairedClient) {
  const { paths }: { paths: Record<string, object> } = await screen.get('/openapi.json');
  const open: string[] = [];
  for (const [path, operations] of Object.entries(paths)) {
    for (const method of Object.keys(operations).map((verb) => verb.toUpperCase())) {
      const isLetIn = async (cookie: string) => {
        const answer = await fetch(screen.url + path.replace(/\{\w+\}/g, 'nothing'), {
          method,
          headers: { cookie, 'servery-role': screen.role, 'content-type': 'application/json' },
          ...(method !== 'GET' && { body: '{' }),
        });
        await answer.arrayBuffer();
        return ![401, 403].includes(answer.status);
      };
      if ((await isLetIn(screen.cookie)) && !(await isLetIn('')))
        open.push(`${method} ${path.slice('/api/v1'.length)}`);
    }
  }
  return open.filter((route) => route !== 'GET /live').sort();
}
