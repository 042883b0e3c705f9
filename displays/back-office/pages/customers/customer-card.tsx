import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { customerTexts as texts } from '#back-office/texts/customers.ts';
import { Avatar } from '#back-office/ui/avatar.tsx';
import { CardItem } from '#back-office/ui/card.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { ListedCustomer } from '#shared/api/customers.ts';
import styles from './customer-card.module.css';

export type CustomerTask = 'edit' | 'remove';

interface CustomerCardProps {
  customer: ListedCustomer;
  /** Left out for a user who may only look. */
  onTask?: (task: CustomerTask) => void;
}

export function CustomerCard({ customer, onTask }: CustomerCardProps): ReactNode {
  const { money, date } = useStore();
  const { name, phone, email, gender, birthDate, visits, spend, lastVisitDay } = customer;
  const particulars = [
    gender && texts.genders[gender],
    birthDate && texts.born(formatDay(birthDate)),
    texts.added(date(customer.createdAt)),
  ];
  return (
    <CardItem className={styles.card}>
      <div className={styles.person}>
        <Avatar name={name} size={40} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p>{phone}</p>
          {email && <p>{email}</p>}
          <p className={styles.particulars}>{particulars.filter(Boolean).join(' · ')}</p>
        </div>
        {onTask && (
          <div className={styles.actions}>
            <Button
              tone="quiet"
              size="small"
              icon={Pencil}
              title={commonTexts.edit}
              aria-label={commonTexts.editNamed(name)}
              onClick={() => onTask('edit')}
            />
            <Button
              tone="quiet"
              size="small"
              icon={Trash2}
              title={commonTexts.delete}
              aria-label={commonTexts.deleteNamed(name)}
              onClick={() => onTask('remove')}
            />
          </div>
        )}
      </div>
      <dl className={styles.figures}>
        <div>
          <dt>{texts.visits}</dt>
          <dd>{visits.toLocaleString()}</dd>
        </div>
        <div>
          <dt>{texts.spend}</dt>
          {spend.length === 0 && <dd>{money(0)}</dd>}
          {spend.map(({ currency, total }) => (
            <dd key={currency}>{money(total, currency)}</dd>
          ))}
        </div>
        <div>
          <dt>{texts.lastVisit}</dt>
          <dd>{lastVisitDay ? formatDay(lastVisitDay) : texts.never}</dd>
        </div>
      </dl>
    </CardItem>
  );
}
