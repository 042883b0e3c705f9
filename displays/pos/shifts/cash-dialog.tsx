import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import type { RequestOptions } from '#kit/api/request.ts';
import { TextField } from '#kit/ui/field.tsx';
import type { Done } from '#shared/api/endpoint.ts';
import { LIMITS } from '#shared/api/fields.ts';
import { drawerApi, shiftsApi, type Shift } from '#shared/api/shifts.ts';
import { toMajor } from '#shared/money/money.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { readCash } from '../payment/cash.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { AmountField } from './amount-field.tsx';
import { StepDialog } from './step-dialog.tsx';
import { texts } from './texts.ts';
import { useSending } from './use-sending.ts';

/** Why the drawer opens other than for a sale. */
export type Errand = { kind: 'in' | 'out'; shift: Shift } | { kind: 'noSale'; shift?: undefined };

export function CashDialog({ errand, onClose }: { errand: Errand; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useState('');
  const [checked, setChecked] = useState(false);
  const sending = useSending();
  const amount = errand.shift && readCash(typed, errand.shift.currency);

  function send(command: (options: RequestOptions) => Promise<Done>): void {
    sending.send(async (options) => {
      toast.success((await command(options)).message);
      onClose();
    });
  }

  function submit(): void {
    setChecked(true);
    if (!reason.trim()) return;
    const sent = { ...fromThisTill(), reason };
    if (errand.kind === 'noSale') send((options) => call(drawerApi.open, sent, options));
    else if (amount) {
      const { id, currency } = errand.shift;
      const move = { ...sent, id, direction: errand.kind, amount: toMajor(amount, currency) };
      send((options) => call(shiftsApi.moveCash, move, options));
    }
  }

  return (
    <StepDialog title={texts.cash[errand.kind]} sending={sending} onSubmit={submit} onBack={onClose}>
      {errand.shift && (
        <AmountField
          label={texts.cash.amount}
          currency={errand.shift.currency}
          value={typed}
          problem={checked && !amount && texts.notAnAmount}
          onChange={setTyped}
        />
      )}
      <TextField
        label={texts.cash.reason}
        value={reason}
        maxLength={LIMITS.notes}
        problem={checked && !reason.trim() ? texts.cash.noReason : null}
        onChange={({ target }) => setReason(target.value)}
      />
      <ChipGroup label={texts.cash.usual}>
        {texts.cash.usualReasons[errand.kind].map((usual) => (
          <Chip key={usual} chosen={reason === usual} onClick={() => setReason(usual)}>
            {usual}
          </Chip>
        ))}
      </ChipGroup>
    </StepDialog>
  );
}
