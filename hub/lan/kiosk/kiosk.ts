import { join } from 'node:path';
import type { ScreenRole } from '#shared/access/screen-roles.ts';
import { BrowserKeeper } from './browser/keeper.ts';
import { Follower } from './follower.ts';
import { FrontDoor } from './front-door.ts';
import { listenOnLocalhost } from './localhost.ts';
import { Memory } from './memory.ts';
import { PACE, type Pace } from './pace.ts';
import { Trust } from './trust.ts';

const FIRST_PORT = 4410;

export interface KioskOptions {
  role: ScreenRole;
  folder: string;
  /** With this, nothing is looked for on the network. */
  givenHub?: URL;
  /** Left out or 0, it is the port of the last start: a till's unsent orders belong to its origin. */
  port?: number;
  /** The program to show the screen in. */
  browser?: string;
  say: (news: string) => void;
  pace?: Partial<Pace>;
}

export interface Kiosk {
  url: string;
  stop: () => Promise<void>;
}

export async function startKiosk({
  role,
  folder,
  givenHub,
  port,
  browser,
  say,
  ...rest
}: KioskOptions): Promise<Kiosk> {
  const pace = { ...PACE, ...rest.pace };
  const memory = await Memory.open(folder);
  try {
    const trust = new Trust(memory, role, say);
    const follower = new Follower({ trust, givenHub, pace, say });
    const listening = await listenOnLocalhost(
      new FrontDoor(follower, trust),
      port || (memory.readPort() ?? port ?? FIRST_PORT),
    );
    memory.keepPort(listening.port, say);
    follower.look();

    const url = `http://localhost:${listening.port}`;
    const keeper = browser
      ? new BrowserKeeper({ program: browser, profile: join(folder, 'chromium'), url, pace, say })
      : null;
    follower.on('turnedAway', () => keeper?.startOver());
    return {
      url,
      async stop() {
        await keeper?.stop();
        follower.stop();
        listening.close();
        memory.release();
      },
    };
  } catch (error) {
    memory.release();
    throw error;
  }
}

/** False when the screen was paired with none. The browser's profile stays, and with it a till's unsent orders. */
export async function forgetHub(folder: string): Promise<boolean> {
  const memory = await Memory.open(folder);
  try {
    return memory.erasePin();
  } finally {
    memory.release();
  }
}
