import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { editCart } from '../checkout/checkout.ts';
import { texts } from '../texts.ts';
import { changeLine, type Line } from './cart.ts';

export function NotesDialog({ line, onClose }: { line: Line; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(line.notes ?? '');
  const notes = typed.trim();
  // Refused rather than cut short: the end of a note may be the allergy.
  const tooLong = notes.length > LIMITS.notes;
  const save = (): void => {
    if (tooLong) return;
    editCart((cart) => changeLine(cart, line.key, { notes: notes || null }));
    onClose();
  };
  return (
    <Dialog
      title={texts.notes.title}
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button type="submit" tone="primary" disabled={tooLong}>
          {texts.save}
        </Button>
      }
    >
      <p>
        {line.quantity}× <bdi>{line.title}</bdi>
      </p>
      <TextField
        label={texts.notes.label}
        hint={texts.notes.hint}
        problem={tooLong ? texts.notes.tooLong(notes.length) : null}
        autoFocus
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Dialog>
  );
}
