import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { useChange, type Work } from '../api/use-change.ts';
import { commonTexts } from '../texts/common.ts';

interface FormDialogProps {
  title: string;
  submitLabel?: string;
  /** Where "Cancel" could be taken for the deed itself. */
  closeLabel?: string;
  danger?: boolean;
  width?: 'narrow' | 'regular' | 'wide';
  /** Usually `(element) => form.check(schema, element)`. Nothing is sent unless it passes. */
  check?: (element: HTMLFormElement) => boolean;
  save: Work;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once saved. When saving fails it stays, with what was typed and the server's reason. */
export function FormDialog({
  title,
  submitLabel = commonTexts.save,
  closeLabel = commonTexts.cancel,
  danger,
  width,
  check,
  save,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const { pending, change } = useChange();
  const [problem, setProblem] = useState<string | null>(null);
  function submit(element: HTMLFormElement): void {
    setProblem(null);
    if (check?.(element) !== false) change(save, { onDone: onClose, show: setProblem });
  }
  const footer = (
    <>
      {problem && (
        <div style={{ flexBasis: '100%' }}>
          <Problem>{problem}</Problem>
        </div>
      )}
      <Button onClick={onClose}>{closeLabel}</Button>
      <Button type="submit" tone={danger ? 'danger' : 'primary'} aria-disabled={pending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, width, footer, onClose }} role={danger ? 'alertdialog' : 'dialog'} onSubmit={submit}>
      {children}
    </Dialog>
  );
}

interface ConfirmProps extends Pick<
  FormDialogProps,
  'title' | 'submitLabel' | 'closeLabel' | 'save' | 'onClose'
> {
  warning?: string;
  /** What else will happen. */
  detail?: string;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  warning = commonTexts.irreversible,
  detail,
  ...dialog
}: ConfirmProps): ReactNode {
  return (
    <FormDialog submitLabel={commonTexts.delete} {...dialog} danger width="narrow">
      <p>{warning}</p>
      {detail && <p style={{ color: 'var(--text-soft)' }}>{detail}</p>}
    </FormDialog>
  );
}
