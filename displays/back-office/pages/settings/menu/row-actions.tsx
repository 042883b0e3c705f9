import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonTexts } from '#back-office/texts/common.ts';
import { Button } from '#kit/ui/button.tsx';

interface RowActionsProps {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function RowActions({ name, onEdit, onDelete }: RowActionsProps): ReactNode {
  const look = { size: 'small', tone: 'quiet' } as const;
  return (
    <>
      <Button {...look} icon={Pencil} aria-label={commonTexts.editNamed(name)} onClick={onEdit} />
      <Button {...look} icon={Trash2} aria-label={commonTexts.deleteNamed(name)} onClick={onDelete} />
    </>
  );
}
