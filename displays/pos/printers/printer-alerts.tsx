import { Printer as PrinterIcon, X } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { printersApi, type Printer } from '#shared/api/printers.ts';
import { live } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { texts } from './texts.ts';
import { READ_PRINTERS } from './this-till.ts';
import styles from './printer-alerts.module.css';

const SendElsewhere = lazy(() => import('./send-elsewhere.tsx'));

function report(reply: Promise<{ message: string }>): void {
  reply.then(
    ({ message }) => toast(message),
    (error: unknown) => toast.error(messageOf(error, texts.failed)),
  );
}

function PrinterAlert({ printer, working }: { printer: Printer; working: Printer[] }): ReactNode {
  const { id, title, problem, queued, standInId } = printer;
  // A spare that is left off need not nag. It comes back with the first job that waits.
  const [isHidden, setHidden] = useState(false);
  if (isHidden && queued === 0) return null;
  const standIn = working.find((other) => other.id === standInId);
  const others = working.filter((other) => other.id !== id);

  return (
    <li className={classes(styles.alert, queued > 0 && styles.urgent)}>
      <PrinterIcon size={22} aria-hidden />
      <p role="alert">
        <strong>
          <bdi>{title}</bdi> · {standIn ? texts.goingTo(standIn.title) : texts.waiting(queued)}
        </strong>{' '}
        <span>{problem ?? texts.unprintable}</span>
      </p>
      <div className={styles.actions}>
        <Button aria-label={texts.retryNamed(title)} onClick={() => report(call(printersApi.retry, { id }))}>
          {texts.retry}
        </Button>
        {others.length > 0 && (
          <Suspense fallback={<Button disabled>{texts.elsewhere}</Button>}>
            <SendElsewhere
              from={printer}
              others={others}
              onChoose={(toPrinterId) => report(call(printersApi.sendElsewhere, { id, toPrinterId }))}
            />
          </Suspense>
        )}
        {queued === 0 && (
          <Button tone="quiet" icon={X} aria-label={texts.hideNamed(title)} onClick={() => setHidden(true)} />
        )}
      </div>
    </li>
  );
}

/** A strip for each printer in trouble. It blocks nothing, and goes by itself when the printer is back. */
export function PrinterAlerts(): ReactNode {
  const printers = useLiveRead(live, READ_PRINTERS).data ?? [];
  const troubled = printers.filter(({ status, unprintable }) => status === 'offline' || unprintable > 0);
  // With no hub the news is old, the buttons can do nothing, and the room is needed.
  if (useOutOfReach() || troubled.length === 0) return null;
  const working = printers.filter(({ status }) => status !== 'offline');
  return (
    <ul className={styles.alerts} aria-label={texts.alerts}>
      {troubled.map((printer) => (
        <PrinterAlert key={printer.id} printer={printer} working={working} />
      ))}
    </ul>
  );
}
