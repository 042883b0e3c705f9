import { useEffect, useState } from 'react';
import { Refused, request } from '#kit/api/request.ts';
import { qrMenuApi, type QrMenu } from '#shared/api/qr-menu.ts';

// The browser asks with the ETag that it holds, so an unchanged menu costs a few headers.
const ASK_EVERY_MS = 3000;

type Heard =
  | { state: 'loading' }
  | { state: 'broken' }
  | { state: 'failed'; error: unknown }
  | { state: 'answered'; menu: QrMenu; isStale: boolean };

/** An unchanged menu stays the same object, so that a slow phone draws nothing again. */
function afterAnswer(before: Heard, menu: QrMenu): Heard {
  const isSame =
    before.state === 'answered' && !before.isStale && JSON.stringify(before.menu) === JSON.stringify(menu);
  return isSame ? before : { state: 'answered', menu, isStale: false };
}

function afterFailure(before: Heard, error: unknown): Heard {
  if (before.state !== 'answered') return { state: 'failed', error };
  return before.isStale ? before : { ...before, isStale: true };
}

/** Follows the menu while the page is in view, and keeps the last one when the connection drops. */
export function useLiveMenu(qrcode: string | undefined): Heard & { retry: () => void } {
  const [heard, setHeard] = useState<Heard>({ state: qrcode ? 'loading' : 'broken' });
  const [round, setRound] = useState(0);

  useEffect(() => {
    if (!qrcode) return undefined;
    let isWanted = true;
    let timer: number | undefined;
    const again = (): void => {
      if (!document.hidden) setRound(round + 1);
    };
    const settle = (next: (before: Heard) => Heard): void => {
      if (!isWanted) return;
      setHeard(next);
      timer = window.setTimeout(again, ASK_EVERY_MS);
    };
    request(qrMenuApi.read, { qrcode }).then(
      (menu) => settle((before) => afterAnswer(before, menu)),
      (error: unknown) => {
        if (error instanceof Refused && error.status === 404) setHeard({ state: 'broken' });
        else settle((before) => afterFailure(before, error));
      },
    );
    document.addEventListener('visibilitychange', again);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', again);
    };
  }, [qrcode, round]);

  const retry = (): void => {
    setHeard({ state: 'loading' });
    setRound(round + 1);
  };
  return { ...heard, retry };
}
