import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useChange } from '#back-office/api/use-change.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { soldOutTexts } from '#kit/sold-out/texts.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { DishPicture } from '#kit/ui/dish-picture.tsx';
import type { OwnersMenuItem } from '#shared/api/menu.ts';
import { soldOutApi } from '#shared/api/sold-out.ts';
import { MENU_PATH } from './paths.ts';
import styles from './menu-items.module.css';

function PutBack({ item: { id, title } }: { item: OwnersMenuItem }): ReactNode {
  const { pending, change } = useChange();
  return (
    <Button
      className={styles.putBack}
      size="small"
      disabled={pending}
      aria-label={soldOutTexts.named(soldOutTexts.putBack, title)}
      onClick={() => change(() => call(soldOutApi.set, { id, soldOut: false }))}
    >
      {soldOutTexts.putBack}
    </Button>
  );
}

export function ItemCard({ item, onDelete }: { item: OwnersMenuItem; onDelete: () => void }): ReactNode {
  const { money } = useStore();
  return (
    <CardItem className={styles.card}>
      <DishPicture item={item} className={styles.picture} />
      <div className={styles.words}>
        <h2>
          <bdi>{item.title}</bdi>
        </h2>
        <p>
          <bdi>{item.categoryTitle ?? menuTexts.noCategory}</bdi>
        </p>
      </div>
      <div className={styles.price}>
        {item.openPrice ? menuTexts.fields.openPrice : money(item.price)}
        {item.soldOut && <Badge tone="bad">{soldOutTexts.soldOut}</Badge>}
        {item.variants.length > 0 && <Badge>{menuTexts.variantCount(item.variants.length)}</Badge>}
        {item.soldOut && <PutBack item={item} />}
      </div>
      <div className={styles.actions}>
        <Link
          className={buttonLook({ tone: 'quiet', size: 'small' })}
          to={`${MENU_PATH}/${item.id}`}
          aria-label={commonTexts.editNamed(item.title)}
        >
          <Pencil size="1.25em" aria-hidden />
        </Link>
        <Button
          size="small"
          tone="quiet"
          icon={Trash2}
          aria-label={commonTexts.deleteNamed(item.title)}
          onClick={onDelete}
        />
      </div>
    </CardItem>
  );
}
