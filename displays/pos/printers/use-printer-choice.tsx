import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { servedBy } from '#kit/api/served-by.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import type { MenuAction } from '#kit/aria/menu.tsx';
import { tillPrintersApi } from '#shared/api/printing.ts';
import { useTill } from '../customer-display.ts';
import { useStaffAtTill } from '../lock/lock-store.ts';
import { texts } from './texts.ts';
import { TillPrintersDialog } from './till-printers-dialog.tsx';

/** The menu entry by which a till picks its printer and drawer, and the dialog that it opens. */
export function usePrinterChoice(): { actions: MenuAction[]; dialog: ReactNode } {
  const till = useTill();
  const mayChoose = userMay(useUser(), tillPrintersApi.choose.access);
  const [isOpen, setOpen] = useState(false);
  const ordersOnly = useStaffAtTill()?.maySell === false;
  if (servedBy === 'cloud' || !till || !mayChoose || ordersOnly) return { actions: [], dialog: null };
  return {
    actions: [{ label: texts.choice.open, icon: Printer, onAction: () => setOpen(true) }],
    dialog: isOpen && <TillPrintersDialog tillId={till.id} onClose={() => setOpen(false)} />,
  };
}
