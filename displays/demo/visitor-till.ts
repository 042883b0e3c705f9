import { create } from 'zustand';
import { storedTillId } from '#kit/device/till-id.ts';
import { LiveConnection } from '#kit/live/live-connection.ts';

// The customer display thanks a guest for about this long.
const LINGER_MS = 8000;

/** The till on this page, and whether the visitor is ringing something up at it. */
export const useVisitorTill = create<{ id: string | null; inUse: boolean }>(() => ({
  id: null,
  inUse: false,
}));

const live = new LiveConnection({ view: 'customer' });
let release: (() => void) | undefined;
let lingering: number | undefined;

live.onNotice((notice) => {
  if (notice.type !== 'cart') return;
  const { stage } = notice.cart;
  clearTimeout(lingering);
  if (stage !== 'idle') useVisitorTill.setState({ inUse: true });
  if (stage === 'idle' || stage === 'sold')
    lingering = window.setTimeout(() => useVisitorTill.setState({ inUse: false }), LINGER_MS);
});

/** The till registers itself some time after it loads, so this is asked again and again. */
export function followVisitor(): void {
  const id = storedTillId.read();
  if (!id || id === useVisitorTill.getState().id) return;
  useVisitorTill.setState({ id, inUse: false });
  release?.();
  live.setTill(id);
  release = live.hold();
}
