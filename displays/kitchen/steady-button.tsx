import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { showFailure } from './show-failure.ts';
import { texts } from './texts.ts';

// Longer than a double tap, and than a finger that is already on its way needs to land.
const SETTLE_MS = 600;

interface SteadyButtonProps extends ComponentProps<'button'> {
  /** Changes whenever the button moves or comes to mean something else. */
  stance: string;
  send: () => Promise<unknown>;
}

/** Sends a command, but only once it has stood still: a tap meant for what was here before does nothing. */
export function SteadyButton({ stance, send, ...rest }: SteadyButtonProps): ReactNode {
  const [sending, setSending] = useState(false);
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    if (sending) return undefined;
    const timer = setTimeout(() => setSettled(stance), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [stance, sending]);

  const armed = settled === stance;
  const press = (): void => {
    if (!armed) return;
    setSettled(null);
    setSending(true);
    void send()
      .catch((error: unknown) => showFailure(messageOf(error, texts.failed)))
      .finally(() => setSending(false));
  };
  return <button type="button" aria-disabled={!armed} aria-busy={sending} onClick={press} {...rest} />;
}
