import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright';
import { makeCertificate } from '#lan/identity/certificates.ts';
import { launchOptions } from '../support/chromium.ts';
import { openLan, type Host } from '../support/namespaces.ts';
import { Owner, OWNER } from '../support/owner.ts';
import { SERVERY } from '../support/program.ts';

const IMPOSTOR = fileURLToPath(new URL('impostor.mjs', import.meta.url));

/** An owner at the hub's own keyboard, whatever its address. */
class OwnerAtHub extends Owner {
  readonly #host: Host;

  constructor(host: Host) {
    super('http://127.0.0.1:4400');
    this.#host = host;
  }

  override async try(method: string, path: string, body?: unknown) {
    const response = await this.#host.fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { cookie: this.cookie, ...(body !== undefined && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return { status: response.status, body: await response.json(), headers: response.headers };
  }
}

/** A private network for hubs, screens and impostors, each a real process on a host of its own. */
export function openKioskLan(whenFinished: (close: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'servery-kiosk-'));
  const lan = openLan((close) =>
    whenFinished(() => {
      close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }),
  );
  let hubs = 0;

  async function addHub(name: string, address: string) {
    const host = lan.addHost(`hub${++hubs}`, address);
    await host.start([SERVERY, 'hub', '--data', join(folder, host.namespace)]);
    const owner = new OwnerAtHub(host);
    await owner.post('/auth/signup', { biz_name: name, ...OWNER });
    await owner.post('/auth/signin', OWNER);
    return {
      host,
      owner,
      /** Enters the code that a screen's page shows. */
      async pair(page: Page) {
        const shown = page.getByRole('status', { name: 'Pairing code' }).filter({ hasText: /\d/ });
        await owner.post('/paired-screens/add', {
          code: await shown.innerText(),
          role: 'kitchen',
          name: 'TV',
        });
      },
      /** Rings up a dish of this name, and waits for it on a kitchen's page. */
      async sendTo(page: Page, title: string) {
        await owner.send([(await owner.addItem({ title, price: 5 })).id]);
        await page.getByRole('article').filter({ hasText: title }).waitFor();
      },
    };
  }

  function addScreen(address: string | null) {
    const host = lan.addHost('screen', address);
    return {
      host,
      startAgent: () =>
        host.start([SERVERY, 'kiosk', '--role', 'kitchen', '--no-browser', '--data', join(folder, 'screen')]),
      status: async (url: string) => (await host.fetch(`${url}/kiosk/status`)).json(),
      launchBrowser() {
        const executablePath = join(folder, 'chromium');
        const program = launchOptions.executablePath ?? chromium.executablePath();
        writeFileSync(executablePath, `#!/bin/sh\nexec ip netns exec ${host.namespace} '${program}' "$@"\n`, {
          mode: 0o755,
        });
        return chromium.launch({ ...launchOptions, executablePath });
      },
    };
  }

  /** It has all that a hub shows in public, and a certificate that names the hub's authority as its maker. */
  async function addImpostor(of: Owner, address: string) {
    const { id, authority } = await of.get('/hub');
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const key = String(privateKey.export({ type: 'pkcs8', format: 'pem' }));
    const forged = await makeCertificate({
      authority: { name: `Servery hub ${id.slice(0, 8)}`, key },
      server: { key, hosts: ['servery.local'] },
      from: Date.now() - 60_000,
      until: Date.now() + 3_600_000,
    });
    const host = lan.addHost('impostor', address);
    return host.start([IMPOSTOR], { HUB_ID: id, ADDRESS: address, KEY: key, CERT: forged + authority });
  }

  return { addHub, addScreen, addImpostor };
}
