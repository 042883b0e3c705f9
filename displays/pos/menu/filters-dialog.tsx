import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { ChipGroup } from '../frame/chip.tsx';
import { texts } from '../texts.ts';
import { CategoryChips, type CategoryChoice } from './category-chips.tsx';

export function FiltersDialog({
  onCategory,
  onClose,
  ...choice
}: CategoryChoice & { onClose: () => void }): ReactNode {
  const choose = (id: string | null): void => {
    onCategory(id);
    onClose();
  };
  return (
    <Dialog title={texts.menu.filters} onClose={onClose}>
      <ChipGroup label={texts.menu.categories}>
        <CategoryChips {...choice} onCategory={choose} />
      </ChipGroup>
    </Dialog>
  );
}
