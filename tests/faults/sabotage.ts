import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#core/package-root.ts';

/** Each takes one guard against doubled orders out of the built hub. */
export const SABOTAGE = {
  key: { find: 'request.headers["idempotency-key"]', put: 'undefined' },
  'order-id': { find: 'id: asked.orderId ?? ', put: 'id: ' },
};

/** Copies the build into this folder, patches the copy, and answers the path of its program. */
export function buildWithout(guard: keyof typeof SABOTAGE, folder: string): string {
  const { find, put } = SABOTAGE[guard];
  const hub = join(folder, 'dist/hub');
  cpSync(join(PACKAGE_ROOT, 'dist/hub'), hub, { recursive: true });
  cpSync(join(PACKAGE_ROOT, 'package.json'), join(folder, 'package.json'));
  for (const shared of ['node_modules', 'dist/screens'])
    symlinkSync(join(PACKAGE_ROOT, shared), join(folder, shared), 'junction');

  let found = 0;
  for (const name of readdirSync(hub, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const parts = readFileSync(join(hub, name), 'utf8').split(find);
    found += parts.length - 1;
    writeFileSync(join(hub, name), parts.join(put));
  }
  if (found !== 1) throw new Error(`The build has ${find} ${found} times, not once. Update SABOTAGE.`);
  return join(hub, 'servery.js');
}
