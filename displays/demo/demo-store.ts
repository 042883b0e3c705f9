import { create } from 'zustand';
import { request } from '#kit/api/request.ts';
import { cloudLinkApi, type CloudStatus } from '#shared/api/cloud-link.ts';
import { demoApi, SHEETS_SHOWN, type NumberedSheet } from '#shared/api/demo.ts';
import { followVisitor } from './visitor-till.ts';

const LOOK_MS = 500;

export interface Running {
  state: 'running';
  paused: boolean;
  /** The simulated cashier's till. Each run of the demo has its own. */
  tillId: string;
  sheets: NumberedSheet[];
  cloud: { port: number; cut: boolean };
  /** As the hub tells it. Null if the visitor has signed out. */
  link: CloudStatus | null;
}

export const useDemo = create<{ state: 'opening' } | { state: 'ended' } | Running>(() => ({
  state: 'opening',
}));

async function look(): Promise<void> {
  const before = useDemo.getState();
  const shown = before.state === 'running' ? before.sheets : [];
  const { paused, tillId, sheets, cloud } = await request(demoApi.watch, { after: shown[0]?.number ?? 0 });
  const isAnotherRun = before.state === 'running' && before.tillId !== tillId;
  if (!tillId || isAnotherRun) return useDemo.setState({ state: 'opening' }, true);

  if (before.state !== 'running') await request(demoApi.enter, {});
  followVisitor();
  const link = await request(cloudLinkApi.status, {}).catch(() => null);
  const paper = sheets.length > 0 ? [...sheets, ...shown].slice(0, SHEETS_SHOWN) : shown;
  useDemo.setState({ state: 'running', paused, tillId, sheets: paper, cloud, link }, true);
}

function end(): void {
  useDemo.setState({ state: 'ended' }, true);
}

/** Signs in, and keeps up with the service and its printer for as long as the page is open. */
export async function watchDemo(): Promise<never> {
  for (;;) {
    await look().catch(end);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

export function setPaused(paused: boolean): void {
  request(demoApi.pause, { paused }).catch(end);
}

export function setLineCut(cut: boolean): void {
  request(demoApi.cutLine, { cut }).catch(end);
}
