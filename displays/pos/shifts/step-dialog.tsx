import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { Sending } from './use-sending.ts';

interface StepDialogProps {
  title: string;
  /** Its button. */
  action?: string;
  sending: Sending;
  onSubmit: () => void;
  onBack: () => void;
  children: ReactNode;
}

/** A form that sends one command. */
export function StepDialog({
  title,
  action = title,
  sending,
  onSubmit,
  onBack,
  children,
}: StepDialogProps): ReactNode {
  const { busy, problem } = sending;
  const footer = (
    <>
      {problem && <Problem>{problem}</Problem>}
      <Button type="submit" tone="primary" disabled={busy}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog width="narrow" onClose={busy ? undefined : onBack} {...{ title, onSubmit, footer }}>
      {children}
    </Dialog>
  );
}
