import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';

// Longer than a double tap, and than a finger that is already on its way needs to land.
export const SETTLE_MS = 600;

interface SteadyButtonProps extends ComponentProps<'button'> {
  /** Changes whenever the button moves or comes to mean something else. */
  stance: string;
  /** Its last tap has not been answered. */
  busy: boolean;
  onTap: () => void;
}

/** Takes a tap only once it has stood still: a tap meant for what was here before does nothing. */
export function SteadyButton({ stance, busy, onTap, ...rest }: SteadyButtonProps): ReactNode {
  const [settled, setSettled] = useState<string | null>(null);
  const armed = !busy && settled === stance;
  useEffect(() => {
    if (busy || armed) return undefined;
    const timer = setTimeout(() => setSettled(stance), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [stance, busy, armed]);

  const press = (): void => {
    if (!armed) return;
    setSettled(null);
    onTap();
  };
  return <button type="button" aria-disabled={!armed} aria-busy={busy} onClick={press} {...rest} />;
}
