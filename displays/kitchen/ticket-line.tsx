import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { classes } from '#kit/ui/classes.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import type { OrderItem } from '#shared/api/order.ts';
import { itemCan } from '#shared/orders/item-machine.ts';
import { SteadyButton } from './steady-button.tsx';
import { texts } from './texts.ts';
import styles from './ticket-line.module.css';

interface Step {
  look: string | undefined;
  label: ReactNode;
  send: () => Promise<unknown>;
}

function nextStep({ id, status, cancelUnseen }: OrderItem): Step | null {
  if (cancelUnseen) {
    const label = (
      <>
        <small>{texts.cancelled}</small> {texts.seen}
      </>
    );
    return { look: styles.see, label, send: () => call(kitchenApi.seeCancellation, { id }) };
  }
  const moveTo = (next: 'preparing' | 'completed') => () => call(kitchenApi.moveItem, { id, status: next });
  if (itemCan(status, 'start')) return { look: styles.start, label: texts.start, send: moveTo('preparing') };
  if (itemCan(status, 'finish'))
    return { look: styles.finish, label: texts.complete, send: moveTo('completed') };
  return null;
}

interface TicketLineProps {
  item: OrderItem;
  /** Where on the screen the line is. */
  spot: string;
  leaving: boolean;
}

/** As tall in one status as in any other, so that working on a line moves nothing. */
export function TicketLine({ item, spot, leaving }: TicketLineProps): ReactNode {
  const titleId = useId();
  const step = leaving ? null : nextStep(item);
  const cancelled = item.status === 'cancelled';
  return (
    <li className={classes(styles.line, cancelled && styles.cancelled, !step && styles.settled)}>
      <span className={classes(styles.quantity, item.quantity > 1 && styles.several)}>{item.quantity}</span>
      <div className={styles.dish} id={titleId}>
        <p className={styles.title} dir="auto">
          {item.itemTitle}
        </p>
        {item.variantTitle && <p dir="auto">{item.variantTitle}</p>}
        {item.addons.map(({ id, title }) => (
          <p key={id} className={styles.addon}>
            +&nbsp;<bdi>{title}</bdi>
          </p>
        ))}
      </div>
      {step ? (
        <SteadyButton
          className={classes(styles.step, step.look)}
          stance={`${spot} ${item.status}`}
          send={step.send}
          aria-describedby={titleId}
        >
          {step.label}
        </SteadyButton>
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
