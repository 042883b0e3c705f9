import { CircleCheck, Download, Trash2, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { formatMoney, toMajor } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { useIsManager } from '../orders/use-is-manager.ts';
import { billOf, type Waiting } from '../outbox/entry.ts';
import { countOf, outbox, shelf, useOutbox } from '../outbox/till-outbox.ts';
import { timeOfDay } from '../store-time.ts';
import { texts } from '../texts.ts';
import { loadFromFile, saveToFile } from './carry-orders.ts';
import { showWaiting } from './open-waiting.ts';
import { ServedButton } from './served-button.tsx';
import { guestOf } from './slips.ts';
import { standingOf } from './standing.ts';
import styles from './waiting.module.css';

const reportFailure = (): void => void toast.error(texts.storage.notChanged);

/** For a manager, and in two taps. The order may be money in the drawer, so a copy is saved first. */
function RemoveButton({ remove }: { remove: () => Promise<unknown> }): ReactNode {
  const [asked, setAsked] = useState(false);
  if (!useIsManager()) return null;
  const confirmed = (): void => void saveToFile().then(remove).catch(reportFailure);
  return (
    <Button
      tone={asked ? 'danger' : 'plain'}
      icon={Trash2}
      onClick={asked ? confirmed : () => setAsked(true)}
    >
      {asked ? texts.waiting.confirmRemove : texts.waiting.remove}
    </Button>
  );
}

function WaitingRow({ entry, settings }: { entry: Waiting; settings: Settings | null }): ReactNode {
  const { sale, tokenLabel, names, trouble } = entry;
  const total = formatMoney(toMajor(billOf(sale).total, sale.currency), sale.currency);
  const about = [
    settings && timeOfDay(sale.soldAt, settings.storeSettings),
    guestOf(entry),
    names.store !== settings?.storeSettings.storeName && names.store,
  ];
  const show = (name: 'slip' | 'pay'): void => showWaiting({ name, entry, fromList: true });
  return (
    <li className={styles.order} aria-label={texts.token(tokenLabel)}>
      <strong className={styles.token}>{tokenLabel}</strong>
      <div className={styles.about}>
        <p className={styles.total}>
          {total}
          <Badge tone={sale.payment ? 'good' : 'warn'}>
            {texts.orders.paymentStatus[sale.payment ? 'paid' : 'pending']}
          </Badge>
        </p>
        <p dir="auto">{sale.lines.map(({ quantity, title }) => `${quantity}× ${title}`).join(', ')}</p>
        <small dir="auto">{about.filter(Boolean).join(' · ')}</small>
        {(trouble?.setAside || (entry.unanswered && !sale.served)) && (
          <p className={styles.trouble}>{standingOf(entry)}</p>
        )}
      </div>
      <div className={styles.actions}>
        {settings && !sale.payment && <Button onClick={() => show('pay')}>{texts.orders.pay}</Button>}
        {settings && <Button onClick={() => show('slip')}>{texts.waiting.slip}</Button>}
        <ServedButton entry={entry} />
        {trouble?.setAside && (
          <>
            <Button onClick={() => void outbox.deliverAll().catch(reportFailure)}>
              {texts.waiting.sendAgain}
            </Button>
            <RemoveButton remove={() => shelf.change(sale.orderId, () => null)} />
          </>
        )}
      </div>
    </li>
  );
}

export function WaitingList({
  settings,
  onClose,
}: {
  settings: Settings | null;
  onClose: () => void;
}): ReactNode {
  const view = useOutbox();
  const empty = countOf(view) === 0;
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<{ count: number; problems: string[] } | null>(null);
  return (
    <Dialog
      title={texts.waiting.title}
      width="wide"
      onClose={onClose}
      footer={
        <>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            {texts.outboxFile.load}
          </Button>
          <Button icon={Download} disabled={empty} onClick={() => void saveToFile().catch(reportFailure)}>
            {texts.outboxFile.save}
          </Button>
        </>
      }
    >
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void loadFromFile(file).then(setLoaded);
          target.value = '';
        }}
      />
      {loaded?.problems.map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
      {loaded && (loaded.count > 0 || loaded.problems.length === 0) && (
        <p role="status">{texts.outboxFile.loaded(loaded.count)}</p>
      )}
      {empty ? (
        <Placard icon={CircleCheck} level={3} title={texts.waiting.emptyTitle} text={texts.waiting.empty} />
      ) : (
        <>
          <p className={styles.lead}>{texts.waiting.lead}</p>
          <ul>
            {view.waiting?.map((entry) => (
              <WaitingRow key={entry.sale.orderId} {...{ entry, settings }} />
            ))}
            {view.unreadable.map((each) => (
              <li key={each.key} className={styles.order}>
                <strong className={styles.token}>?</strong>
                <p className={styles.trouble}>{texts.waiting.unreadable}</p>
                <div className={styles.actions}>
                  <RemoveButton remove={() => shelf.discard(each)} />
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
