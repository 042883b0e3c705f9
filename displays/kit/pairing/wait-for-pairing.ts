import type { ScreenRole } from '#shared/access/screen-roles.ts';
import { pairingApi } from '#shared/api/pairing.ts';
import { messageOf, request } from '../api/request.ts';

const ASK_EVERY_MS = 1000;

export type Pairing =
  | { state: 'asking' }
  | { state: 'showing'; code: string }
  | { state: 'stuck'; cause: string };

/**
 * Keeps a good code on show until a manager has entered it, then opens the app that they chose. Returns a
 * function that stops it.
 */
export function waitForPairing(role: ScreenRole, show: (pairing: Pairing) => void): () => void {
  let held: { code: string; ticket: string } | null = null;
  let isStopped = false;

  async function ask(): Promise<void> {
    const answer = held && (await request(pairingApi.claim, held));
    if (answer?.state === 'paired') {
      isStopped = true;
      // A load of its own, so that nothing of the screen's last life is left in the page.
      return location.replace(
        answer.role === role ? location.pathname + location.search : `/${answer.role}/`,
      );
    }
    if (!held || answer?.state === 'expired') held = await request(pairingApi.start, { role });
    if (!isStopped) show({ state: 'showing', code: held.code });
  }

  function keepAsking(): void {
    if (isStopped) return;
    void ask()
      .catch((error: unknown) => isStopped || show({ state: 'stuck', cause: messageOf(error) }))
      .then(() => setTimeout(keepAsking, ASK_EVERY_MS));
  }

  keepAsking();
  return () => void (isStopped = true);
}
