import { useMemo, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, SelectField } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import type { Printer } from '#shared/api/printers.ts';
import { tillPrintersApi, type TillPrinters } from '#shared/api/printing.ts';
import { live } from '../live.ts';
import { texts } from './texts.ts';
import { READ_PRINTERS } from './this-till.ts';

interface ChoiceProps {
  printers: readonly Printer[];
  choice: TillPrinters;
  onChange: (choice: TillPrinters) => void;
}

function Choice({ printers, choice, onChange }: ChoiceProps): ReactNode {
  if (printers.length === 0) return <p>{texts.choice.noPrinters}</p>;
  const { receiptPrinterId, drawerPrinterId } = choice;
  // A drawer nearly always sits under the printer, so it follows unless it was set apart.
  const printAt = (id: string): void =>
    onChange({
      receiptPrinterId: id,
      drawerPrinterId: drawerPrinterId === receiptPrinterId ? id : drawerPrinterId,
    });
  return (
    <>
      <SelectField
        label={texts.choice.receipts}
        value={receiptPrinterId ?? ''}
        onChange={({ target }) => printAt(target.value)}
      >
        {printers.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={texts.choice.drawer}
        hint={texts.choice.drawerHint}
        value={drawerPrinterId ?? ''}
        onChange={({ target }) => onChange({ receiptPrinterId, drawerPrinterId: target.value || null })}
      >
        {printers.map(({ id, title }) => (
          <option key={id} value={id}>
            {texts.choice.pluggedInto(title)}
          </option>
        ))}
        <option value="">{texts.choice.noDrawer}</option>
      </SelectField>
    </>
  );
}

export function TillPrintersDialog({ tillId, onClose }: { tillId: string; onClose: () => void }): ReactNode {
  const read = useMemo(
    () => ({ endpoint: tillPrintersApi.read, sent: { tillId }, topics: ['printers'] as const }),
    [tillId],
  );
  const stored = useLiveRead(live, read);
  const all = useLiveRead(live, READ_PRINTERS);
  const [edited, setEdited] = useState<TillPrinters | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const printers = all.data?.filter(({ role }) => role === 'receipt');
  const choice = edited ?? stored.data;
  const error = failure ?? stored.error ?? all.error;

  function save(): void {
    if (!choice) return;
    call(tillPrintersApi.choose, { tillId, ...choice }).then(({ message }) => {
      toast.success(message);
      onClose();
    }, setFailure);
  }

  const footer = choice && Boolean(printers?.length) && (
    <Button type="submit" tone="primary">
      {texts.choice.save}
    </Button>
  );
  return (
    <Dialog title={texts.choice.title} width="narrow" onClose={onClose} onSubmit={save} footer={footer}>
      {error != null && <Problem>{messageOf(error, texts.failed)}</Problem>}
      {printers && choice ? (
        <Choice printers={printers} choice={choice} onChange={setEdited} />
      ) : (
        error == null && <Loading />
      )}
    </Dialog>
  );
}
