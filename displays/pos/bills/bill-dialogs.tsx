import type { ReactNode } from 'react';
import { SharesDialog, type BillDialogProps } from './shares-dialog.tsx';
import { SplitDialog } from './split-dialog.tsx';

export default function BillDialogs({
  name,
  ...props
}: BillDialogProps & { name: 'bill' | 'split' }): ReactNode {
  return name === 'split' ? <SplitDialog {...props} /> : <SharesDialog {...props} />;
}
