import { Printer as PrinterIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import type { Printer } from '#shared/api/printers.ts';
import { texts } from './texts.ts';

interface SendElsewhereProps {
  from: Printer;
  others: readonly Printer[];
  onChoose: (printerId: string) => void;
}

export default function SendElsewhere({ from, others, onChoose }: SendElsewhereProps): ReactNode {
  const actions = others.map(({ id, title }) => ({
    label: title,
    icon: PrinterIcon,
    onAction: () => onChoose(id),
  }));
  return (
    <ActionMenu className={buttonLook()} label={texts.elsewhereNamed(from.title)} actions={actions}>
      {texts.elsewhere}
    </ActionMenu>
  );
}
