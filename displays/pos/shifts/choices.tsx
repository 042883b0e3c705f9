import { Archive, ArrowDownToLine, ArrowUpFromLine, FileText, LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { userMay, useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { ShiftReport } from '#shared/api/shift-report.ts';
import { drawerApi, shiftsApi, type Shift, type ShiftsNow } from '#shared/api/shifts.ts';
import { printedTime } from '#shared/paper/printed-time.ts';
import { callApproved } from '../approval/call-approved.ts';
import type { Settings } from '../live.ts';
import { useStaffAtTill } from '../lock/lock-store.ts';
import { fromThisTill } from '../printers/this-till.ts';
import type { Errand } from './cash-dialog.tsx';
import { texts } from './texts.ts';
import { useSending } from './use-sending.ts';
import styles from './shifts.module.css';

export type Step =
  | { name: 'choices' | 'open' }
  | { name: 'cash'; errand: Errand }
  | { name: 'close'; shift: Shift }
  | { name: 'report'; report: ShiftReport };

interface ChoicesProps {
  now: ShiftsNow;
  settings: Settings;
  go: (step: Step) => void;
}

export function Choices({
  now: { own, others, lastClosed, outside },
  settings,
  go,
}: ChoicesProps): ReactNode {
  const { problem, send } = useSending();
  const user = useUser();
  const maySell = useStaffAtTill()?.maySell ?? userMay(user, drawerApi.open.access);
  const since = ({ openedAt, openedBy }: Shift): string =>
    texts.desk.since(printedTime(openedAt, settings.storeSettings.timeZone), openedBy);
  const run = (errand: Errand): void => go({ name: 'cash', errand });
  const show = ({ id }: Shift): void =>
    send(async () =>
      go({ name: 'report', report: await callApproved(shiftsApi.report, { id, ...fromThisTill() }) }),
    );
  const gather = (): void =>
    send(async () => toast.success((await callApproved(shiftsApi.gather, {})).message));

  return (
    <>
      <p className={styles.soft}>{own ? since(own) : texts.desk.none}</p>
      <div className={styles.choices}>
        {own && (
          <>
            <Button icon={ArrowDownToLine} onClick={() => run({ kind: 'in', shift: own })}>
              {texts.cash.in}
            </Button>
            <Button icon={ArrowUpFromLine} onClick={() => run({ kind: 'out', shift: own })}>
              {texts.cash.out}
            </Button>
            <Button icon={FileText} onClick={() => show(own)}>
              {texts.desk.x}
            </Button>
          </>
        )}
        {maySell && settings.networkPrinters.receipt && (
          <Button icon={Archive} onClick={() => run({ kind: 'noSale' })}>
            {texts.cash.noSale}
          </Button>
        )}
        {lastClosed && (
          <Button icon={FileText} onClick={() => show(lastClosed)}>
            {texts.desk.lastZ}
          </Button>
        )}
      </div>
      {own ? (
        <Button tone="primary" icon={LockKeyhole} onClick={() => go({ name: 'close', shift: own })}>
          {texts.close.title}
        </Button>
      ) : (
        <Button tone="primary" onClick={() => go({ name: 'open' })}>
          {texts.open.title}
        </Button>
      )}
      {problem && <Problem>{problem}</Problem>}
      {others.length > 0 && (
        <section className={styles.others}>
          <h3>{texts.desk.others}</h3>
          {others.map((shift) => (
            <div key={shift.id} className={styles.other}>
              <p>
                <strong dir="auto">{shift.title}</strong>
                <span className={styles.soft}>{since(shift)}</span>
              </p>
              <Button icon={FileText} aria-label={texts.desk.xOf(shift.title)} onClick={() => show(shift)} />
              <Button
                aria-label={texts.desk.closeOf(shift.title)}
                onClick={() => go({ name: 'close', shift })}
              >
                {texts.desk.close}
              </Button>
            </div>
          ))}
        </section>
      )}
      {outside.all > outside.own && (
        <div className={styles.other}>
          <p>{texts.desk.outside(outside.all)}</p>
          <Button onClick={gather}>{texts.desk.gather}</Button>
        </div>
      )}
    </>
  );
}
