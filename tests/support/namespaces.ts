import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { watchProgram } from './program.ts';

const FETCHER = fileURLToPath(new URL('fetch-inside.mjs', import.meta.url));

const ip = (...args: string[]) => execFileSync('ip', args, { encoding: 'utf8', stdio: 'pipe' });
const uniqueName = () => `servery-${randomBytes(4).toString('hex')}`;
const withPrefix = (address: string) => (address.includes('/') ? address : `${address}/24`);

function mayMakeNamespaces(): boolean {
  const name = uniqueName();
  if (spawnSync('ip', ['netns', 'add', name]).status === 0) {
    ip('netns', 'delete', name);
    return true;
  }
  const need = 'Network namespaces need Linux, root and iproute2';
  if (process.env.REQUIRE_NAMESPACES) throw new Error(`${need}, and REQUIRE_NAMESPACES is set.`);
  console.warn(`${need}, so the tests that cross a network are skipped.`);
  return false;
}

/** For `describe.skipIf(!hasNamespaces)`. */
export const hasNamespaces = mayMakeNamespaces();

interface Asked {
  method?: string;
  /** `host` may be among them, to ask by a name. */
  headers?: Record<string, string>;
  body?: string;
  timeoutMs?: number;
}

type Answer = { id: number } & (
  | { error: string }
  | { status: number; headers: [string, string][]; bytes: Uint8Array<ArrayBuffer> }
);

/** One of a host's network ports. It has no default route, as on a switch with no router. */
class Cable {
  readonly #namespace: string;
  readonly #device: string;

  constructor(namespace: string, device: string) {
    this.#namespace = namespace;
    this.#device = device;
  }

  /** In place of any it had. A /24, unless it says otherwise. */
  setAddress(address: string): void {
    ip('-n', this.#namespace, '-4', 'address', 'flush', 'dev', this.#device);
    ip('-n', this.#namespace, 'address', 'add', withPrefix(address), 'dev', this.#device);
  }

  linkDown(): void {
    ip('-n', this.#namespace, 'link', 'set', this.#device, 'down');
  }

  linkUp(): void {
    ip('-n', this.#namespace, 'link', 'set', this.#device, 'up');
  }
}

/** A computer. As a cable, it is its eth0. */
export class Host extends Cable {
  readonly namespace: string;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #fetcher: ChildProcess | undefined;
  #asked = 0;

  constructor(namespace: string) {
    super(namespace, 'eth0');
    this.namespace = namespace;
  }

  /** Any program. The child is the program itself, so a signal reaches it. */
  spawn(command: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    return spawn('ip', ['netns', 'exec', this.namespace, command, ...args], {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, ...env },
    });
  }

  /** As `startProgram`: a Node program that says "ready at" an address. */
  start(args: string[], env?: NodeJS.ProcessEnv) {
    return watchProgram(this.spawn(process.execPath, args, env));
  }

  /** Plain HTTP, with no redirects followed and no cookies kept. */
  async fetch(url: string, asked: Asked = {}): Promise<Response> {
    this.#fetcher ??= spawn('ip', ['netns', 'exec', this.namespace, process.execPath, FETCHER], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      serialization: 'advanced',
    }).on('message', (answer: Answer) => this.#waiting.get(answer.id)?.(answer));
    const id = ++this.#asked;
    this.#fetcher.send({ id, url, timeoutMs: 15_000, ...asked });
    const answer = await new Promise<Answer>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if ('error' in answer) throw new Error(`${url}: ${answer.error}`);
    return new Response(answer.bytes.length > 0 ? answer.bytes : null, answer);
  }
}

function endProgramsIn(namespace: string): void {
  for (const pid of ip('netns', 'pids', namespace).match(/\d+/g) ?? []) {
    try {
      process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
}

/**
 * Hosts on switches, each host in a network namespace and the switches in another, so that nothing reaches this
 * machine's own network. Give it `onTestFinished`: it then ends its programs and removes itself.
 */
export function openLan(whenFinished: (close: () => void) => void) {
  const room = uniqueName();
  const namespaces: string[] = [];
  const switches = new Set<string>();
  let ports = 0;

  function close(): void {
    process.off('exit', close);
    for (const namespace of namespaces.splice(0)) {
      endProgramsIn(namespace);
      ip('netns', 'delete', namespace);
    }
  }
  whenFinished(close);
  process.on('exit', close);

  function addNamespace(name: string): string {
    ip('netns', 'add', name);
    namespaces.push(name);
    ip('-n', name, 'link', 'set', 'lo', 'up');
    return name;
  }
  const link = (...args: string[]) => ip('-n', room, 'link', ...args);

  function connect(port: string, toSwitch: string): void {
    if (!switches.has(toSwitch)) link('add', 'name', toSwitch, 'up', 'type', 'bridge', 'mcast_snooping', '0');
    switches.add(toSwitch);
    link('set', port, 'master', toSwitch, 'up');
  }

  /** Gives a host another port, such as eth1 or docker0. */
  function plug(host: Host, device: string, address: string | null, toSwitch = 'main'): Cable {
    const port = `port${++ports}`;
    link('add', port, 'type', 'veth', 'peer', 'name', device, 'netns', host.namespace);
    connect(port, toSwitch);
    const cable = new Cable(host.namespace, device);
    if (address) cable.setAddress(address);
    cable.linkUp();
    return cable;
  }

  addNamespace(room);
  return {
    plug,
    addHost(name: string, address: string | null, toSwitch = 'main'): Host {
      const host = new Host(addNamespace(`${room}-${name}`));
      plug(host, 'eth0', address, toSwitch);
      return host;
    },
    /** A cable between two switches. No host sees its own link change. */
    join(one: string, other: string): void {
      const [near, far] = [`port${++ports}`, `port${++ports}`];
      link('add', near, 'type', 'veth', 'peer', 'name', far);
      connect(near, one);
      connect(far, other);
    },
  };
}
