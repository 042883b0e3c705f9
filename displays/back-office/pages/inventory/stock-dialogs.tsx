import type { ReactNode } from 'react';
import { inventoryTexts as texts } from '#back-office/texts/inventory.ts';
import { ConfirmDialog, FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { inventoryApi, type Stock } from '#shared/api/inventory.ts';

export interface StockDialogProps {
  stock: Stock;
  onClose: () => void;
}

function MovementDialog({
  kind,
  hint,
  stock: { id, name },
  onClose,
}: StockDialogProps & { kind: 'count' | 'waste'; hint?: string }): ReactNode {
  const form = useForm(() => ({ ml: '', note: '' }));
  return (
    <FormDialog
      title={texts[kind].named(name)}
      width="narrow"
      check={(element) => form.check(inventoryApi[kind].input, element)}
      save={() => call(inventoryApi[kind], { id, ...form.values })}
      onClose={onClose}
    >
      <TextField label={texts[kind].amount} hint={hint} inputMode="numeric" autoFocus {...form.field('ml')} />
      <TextField label={texts[kind].note} {...form.field('note')} />
    </FormDialog>
  );
}

export function CountDialog(props: StockDialogProps): ReactNode {
  return <MovementDialog kind="count" hint={texts.count.hint(props.stock.totalQuantityMl)} {...props} />;
}

export function WasteDialog(props: StockDialogProps): ReactNode {
  return <MovementDialog kind="waste" {...props} />;
}

export function LevelDialog({ stock: { id, name, lowMl }, onClose }: StockDialogProps): ReactNode {
  const form = useForm(() => ({ ml: String(lowMl ?? '') }));
  return (
    <FormDialog
      title={texts.level.named(name)}
      width="narrow"
      check={(element) => form.check(inventoryApi.setLowLevel.input, element)}
      save={() => call(inventoryApi.setLowLevel, { id, ...form.values })}
      onClose={onClose}
    >
      <TextField
        label={texts.level.amount}
        hint={texts.level.hint}
        inputMode="numeric"
        autoFocus
        {...form.field('ml')}
      />
    </FormDialog>
  );
}

export function RemoveDialog({ stock: { id, name }, onClose }: StockDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={texts.remove.named(name)}
      submitLabel={texts.remove.action}
      detail={texts.remove.detail}
      save={() => call(inventoryApi.remove, { id })}
      onClose={onClose}
    />
  );
}
