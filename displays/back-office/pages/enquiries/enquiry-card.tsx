import { MessageCircle, Phone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { formatDay, useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { enquiryTexts as texts } from '#back-office/texts/enquiries.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { Person } from '#back-office/ui/person.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { enquiriesApi, type Enquiry } from '#shared/api/enquiries.ts';
import styles from './enquiries.module.css';

export function EnquiryCard({ enquiry, onRemove }: { enquiry: Enquiry; onRemove: () => void }): ReactNode {
  const { id, fullName, whatsappNumber, whatsappLink, date, classType, createdAt } = enquiry;
  const { dateTime } = useStore();
  const { change } = useChange();
  const isAnswered = enquiry.answeredAt !== null;
  const look = buttonLook({ size: 'small' });
  const remove = (
    <Button
      tone="quiet"
      size="small"
      icon={Trash2}
      title={commonTexts.delete}
      aria-label={commonTexts.deleteNamed(fullName)}
      onClick={onRemove}
    />
  );
  return (
    <CardItem className={styles.card}>
      <Person name={fullName} actions={remove}>
        <p>{whatsappNumber}</p>
        <p className={styles.soft}>{texts.asked(dateTime(createdAt))}</p>
      </Person>
      <div className={styles.row}>
        <strong>{texts.wanted(formatDay(date))}</strong>
        {classType.split(',').map((type) => (
          <Badge key={type} tone={isAnswered ? 'neutral' : 'accent'}>
            {type}
          </Badge>
        ))}
      </div>
      <div className={styles.foot}>
        {whatsappLink && (
          <a
            className={look}
            href={whatsappLink}
            target="_blank"
            rel="noreferrer"
            aria-label={texts.whatsappNamed(fullName)}
          >
            <MessageCircle size="1.25em" aria-hidden />
            {texts.whatsapp}
          </a>
        )}
        <a className={look} href={`tel:${whatsappNumber}`} aria-label={texts.callNamed(fullName)}>
          <Phone size="1.25em" aria-hidden />
          {texts.call}
        </a>
        <label className={styles.answered}>
          <input
            type="checkbox"
            checked={isAnswered}
            aria-label={texts.answeredNamed(fullName)}
            onChange={() => change(() => call(enquiriesApi.mark, { id, answered: !isAnswered }))}
          />
          {texts.answered}
        </label>
      </div>
    </CardItem>
  );
}
