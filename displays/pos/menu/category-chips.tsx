import type { ReactNode } from 'react';
import type { Category } from '#shared/api/menu-item.ts';
import { Chip } from '../frame/chip.tsx';
import { texts } from '../texts.ts';

export interface CategoryChoice {
  categories: readonly Category[];
  /** Null shows everything. */
  categoryId: string | null;
  onCategory: (id: string | null) => void;
}

export function CategoryChips({ categories, categoryId, onCategory }: CategoryChoice): ReactNode {
  return [{ id: null, title: texts.menu.all }, ...categories].map(({ id, title }) => (
    <Chip key={id} chosen={id === categoryId} onClick={() => onCategory(id)}>
      {title}
    </Chip>
  ));
}
