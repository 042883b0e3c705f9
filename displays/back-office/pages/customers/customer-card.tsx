import type { ReactNode } from 'react';
import { formatDay, useStore } from '#back-office/shell/store-context.ts';
import { customerTexts as texts } from '#back-office/texts/customers.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { EditAndDelete } from '#back-office/ui/edit-and-delete.tsx';
import { Person } from '#back-office/ui/person.tsx';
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
  const actions = onTask && (
    <div className={styles.actions}>
      <EditAndDelete name={name} onEdit={() => onTask('edit')} onDelete={() => onTask('remove')} />
    </div>
  );
  return (
    <CardItem className={styles.card}>
      <Person name={name} actions={actions}>
        <p>{phone}</p>
        {email && <p>{email}</p>}
        <p className={styles.particulars}>{particulars.filter(Boolean).join(' · ')}</p>
      </Person>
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
