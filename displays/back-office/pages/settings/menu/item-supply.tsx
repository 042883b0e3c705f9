import type { ReactNode } from 'react';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DishSupply } from '#kit/sold-out/dish-supply.tsx';
import type { OwnersMenuItem } from '#shared/api/menu.ts';

export function ItemSupply({ item, onChanged }: { item: OwnersMenuItem; onChanged: () => void }): ReactNode {
  return (
    <Card title={menuTexts.supply.title} hint={menuTexts.supply.hint}>
      <DishSupply dish={item} left={item.left ?? undefined} onChanged={onChanged} />
    </Card>
  );
}
