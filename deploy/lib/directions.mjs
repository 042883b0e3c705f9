// Tells the owner where to go. Takes the hub's address, and on standard input what the hub printed as it started.
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import * as z from 'zod';

const about = z.object({ localName: z.string().nullish(), addresses: z.array(z.string()).default([]) });
const setUp = z.object({ needsSetup: z.boolean() });

const here = process.argv[2] ?? '';
const code = /Set-up code: +([\d-]+)/.exec(await text(process.stdin))?.[1];

/** @type {(path: string) => Promise<unknown>} */
async function ask(path) {
  const response = await fetch(`${here}/api/v1${path}`, { signal: AbortSignal.timeout(10_000) });
  return response.json();
}

/**
 * Its name comes first. A hub that has just started takes a moment to make sure that no other has it.
 * @type {(tries: number) => Promise<string[]>}
 */
async function hostsOfHub(tries) {
  const { localName, addresses } = about.parse(await ask('/hub'));
  if (localName) return [localName, ...addresses];
  return addresses.length > 0 && tries > 1 ? pause(500).then(() => hostsOfHub(tries - 1)) : addresses;
}

/** @type {() => Promise<string[]>} */
async function directions() {
  const { needsSetup } = setUp.parse(await ask('/auth/setup'));
  const { port } = new URL(here);
  const hosts = await hostsOfHub(10);
  const [first, ...others] = hosts.map((host) => new URL(`http://${host}:${port}`).origin);
  return [
    first
      ? 'The hub is running. On a phone or computer on the same network, open:'
      : 'The hub is running, but is on no network yet. On this machine, open:',
    `  ${first ?? here}`,
    ...(others.length > 0 ? [`  If that does not open: ${others.join('  ')}`] : []),
    ...(needsSetup ? [`  Set-up code: ${code ?? 'for a new one, run: sudo servery restart'}`] : []),
  ];
}

try {
  console.log(['', ...(await directions())].join('\n'));
} catch {
  console.log('\nThe hub is starting, or does not answer. To see why: sudo servery logs');
  process.exitCode = 1;
}
