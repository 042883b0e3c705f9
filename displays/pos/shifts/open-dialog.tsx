import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { shiftsApi } from '#shared/api/shifts.ts';
import { toMajor } from '#shared/money/money.ts';
import { readCash } from '../payment/cash.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { AmountField } from './amount-field.tsx';
import { StepDialog } from './step-dialog.tsx';
import { texts } from './texts.ts';
import { useSending } from './use-sending.ts';

interface OpenDialogProps {
  currency: string;
  /** Payments that the shift will take in. */
  waiting: number;
  onClose: () => void;
}

export function OpenDialog({ currency, waiting, onClose }: OpenDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [checked, setChecked] = useState(false);
  const sending = useSending();
  const float = readCash(typed, currency);

  function open(): void {
    setChecked(true);
    if (float === null) return;
    sending.send(async (options) => {
      const sent = { ...fromThisTill(), float: toMajor(float, currency) };
      toast.success((await call(shiftsApi.open, sent, options)).message);
      onClose();
    });
  }

  return (
    <StepDialog title={texts.open.title} sending={sending} onSubmit={open} onBack={onClose}>
      <AmountField
        label={texts.open.float}
        hint={waiting > 0 ? texts.open.leaveOut(waiting) : texts.open.floatHint}
        currency={currency}
        value={typed}
        problem={checked && float === null && texts.notAnAmount}
        onChange={setTyped}
      />
    </StepDialog>
  );
}
