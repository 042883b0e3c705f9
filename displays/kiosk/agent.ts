import * as z from 'zod';
import { create } from 'zustand';
import { KIOSK_PATHS, kioskStatus, type KioskStatus } from '#shared/kiosk.ts';
import { texts } from './texts.ts';

const ASK_EVERY_MS = 400;

interface Agent {
  status: KioskStatus | null;
  /** Why the last thing asked for was not done. */
  problem: string | null;
}

export const useAgent = create<Agent>(() => ({ status: null, problem: null }));

async function askStatus(): Promise<void> {
  const status = await fetch(KIOSK_PATHS.status)
    .then(async (response) => kioskStatus.parse(await response.json()))
    .catch(() => null);
  if (status?.state === 'found') {
    // While the hub is away this page also stands in at the hub's own addresses.
    return location.pathname === KIOSK_PATHS.page ? location.replace('/') : location.reload();
  }
  if (status && status.state !== useAgent.getState().status?.state) useAgent.setState({ problem: null });
  if (status) useAgent.setState({ status });
  setTimeout(followAgent, ASK_EVERY_MS);
}

/** Follows the search, and leaves for the hub's page once it is found. */
export function followAgent(): void {
  void askStatus();
}

async function tell(path: string): Promise<void> {
  const problem = await fetch(path, { method: 'POST' })
    .then(async (response) =>
      response.ok ? null : z.object({ message: z.string() }).parse(await response.json()).message,
    )
    .catch(() => texts.noAnswer);
  useAgent.setState({ problem });
}

export const chooseHub = (id: string): Promise<void> =>
  tell(`${KIOSK_PATHS.choose}?id=${encodeURIComponent(id)}`);

export const forgetHub = (): Promise<void> => tell(KIOSK_PATHS.forget);
