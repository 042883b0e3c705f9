import { Check, Clock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { allergenList } from '#shared/allergens.ts';
import type { OrderItem } from '#shared/api/order.ts';
import { SteadyButton } from './steady-button.tsx';
import { nextStep } from './steps.ts';
import { tap, useUnanswered } from './taps.ts';
import { texts } from './texts.ts';
import styles from './ticket-line.module.css';

const LOOKS = { start: styles.start, complete: styles.finish, seen: styles.see };

function WaitingMark({ children }: { children: string }): ReactNode {
  return (
    <small>
      <Clock size="1em" strokeWidth={2.8} aria-hidden /> {children}
    </small>
  );
}

interface TicketLineProps {
  item: OrderItem;
  /** Its ticket's name. */
  token: string;
  /** Where on the screen the line is. */
  spot: string;
  leaving: boolean;
  viewOnly: boolean;
}

/** As tall in one status as in any other, so that working on a line moves nothing. */
export function TicketLine({ item, token, spot, leaving, viewOnly }: TicketLineProps): ReactNode {
  const titleId = useId();
  const { isSending, waiting } = useUnanswered(item.id);
  const step = leaving ? null : nextStep(item, waiting);
  const cancelled = item.status === 'cancelled';
  const place = [item.course && texts.course(item.course), item.seat && texts.seat(item.seat)].filter(
    Boolean,
  );
  return (
    <li className={classes(styles.line, cancelled && styles.cancelled, !step && styles.settled)}>
      <span className={classes(styles.quantity, item.quantity > 1 && styles.several)}>{item.quantity}</span>
      <div className={styles.dish}>
        <div id={titleId}>
          <p className={styles.title} dir="auto">
            {item.itemTitle}
          </p>
          {item.variantTitle && <p dir="auto">{item.variantTitle}</p>}
          {item.addons.map(({ id, title }) => (
            <p key={id} className={styles.addon}>
              +&nbsp;<bdi>{title}</bdi>
            </p>
          ))}
          {place.length > 0 && <p className={styles.place}>{place.join(' · ')}</p>}
        </div>
        {item.allergens && (
          <p className={styles.allergens}>
            <small>{texts.contains}</small> {allergenList(item.allergens)}
          </p>
        )}
      </div>
      {item.held ? (
        <span className={classes(styles.outcome, styles.watched)}>{texts.held}</span>
      ) : step && viewOnly ? (
        <span className={classes(styles.outcome, styles.watched)}>{texts.awaiting[step]}</span>
      ) : step ? (
        <SteadyButton
          className={classes(styles.step, LOOKS[step])}
          stance={`${spot} ${step}`}
          busy={isSending}
          onTap={() => tap(step, item.id, `${token}, ${item.itemTitle}`)}
          aria-describedby={titleId}
        >
          {step === 'seen' ? (
            <small>{texts.cancelled}</small>
          ) : (
            waiting && <WaitingMark>{texts.started}</WaitingMark>
          )}{' '}
          {texts[step]}
        </SteadyButton>
      ) : waiting ? (
        <span className={classes(styles.outcome, styles.waiting)}>
          <WaitingMark>{texts.waiting}</WaitingMark> {cancelled ? texts.seen : texts.done}
        </span>
      ) : (
        <span className={styles.outcome}>
          {!cancelled && <Check size="1.2em" strokeWidth={3} aria-hidden />}
          {cancelled ? texts.cancelled : texts.done}
        </span>
      )}
      {item.notes && (
        <p className={styles.note} dir="auto">
          {item.notes}
        </p>
      )}
    </li>
  );
}
