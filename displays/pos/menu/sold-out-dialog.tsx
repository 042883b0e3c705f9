import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { SoldOutList } from '#kit/sold-out/sold-out-list.tsx';
import { soldOutTexts } from '#kit/sold-out/texts.ts';
import { live } from '../live.ts';

export function SoldOutDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={soldOutTexts.title} width="wide" onClose={onClose}>
      <SoldOutList live={live} />
    </Dialog>
  );
}
