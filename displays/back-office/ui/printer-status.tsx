import { CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import type { Printer } from '#shared/api/printers.ts';
import { printerTexts } from '../texts/settings-printing.ts';

const LOOKS = {
  unknown: { tone: 'neutral', icon: CircleDashed },
  online: { tone: 'good', icon: CircleCheck },
  offline: { tone: 'bad', icon: CircleX },
} as const;

export function PrinterStatus({ status }: Pick<Printer, 'status'>): ReactNode {
  return <Badge {...LOOKS[status]}>{printerTexts.statuses[status]}</Badge>;
}
