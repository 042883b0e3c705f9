import type { ReactNode } from 'react';
import { upload } from '#back-office/api/upload.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { menuItemsApi, type OwnersMenuItem } from '#shared/api/menu.ts';
import { PhotoBox } from '../photo-box.tsx';
import styles from './item.module.css';

const texts = menuTexts.fields;

/** The item as it is saved, with its photo. */
export function ItemSummary({ item }: { item: OwnersMenuItem }): ReactNode {
  const { money } = useStore();
  const { id } = item;
  const facts = {
    [texts.price]: item.openPrice ? texts.openPrice : money(item.price),
    [texts.netPrice]: item.netPrice === null ? null : money(item.netPrice),
    [texts.category]: item.categoryTitle,
    [texts.tax]: item.taxes.map(({ title, rate, type }) => texts.taxNamed(title, rate, type)).join(', '),
  };
  return (
    <Card title={menuTexts.item.summary} className={styles.summary}>
      <PhotoBox
        label={menuTexts.item.photo}
        photo={item.image}
        upload={(file) => upload(menuItemsApi.uploadPhoto, { id }, file)}
        remove={() => call(menuItemsApi.removePhoto, { id })}
      />
      <dl className={styles.facts}>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ? <bdi>{value}</bdi> : texts.none}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
