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
