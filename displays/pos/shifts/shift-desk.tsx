import { Banknote } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { shiftsApi } from '#shared/api/shifts.ts';
import { useTill } from '../customer-display.ts';
import { live, type Settings } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { CashDialog } from './cash-dialog.tsx';
import { Choices, type Step } from './choices.tsx';
import { CloseDialog } from './close-dialog.tsx';
import { useShiftEntry } from './entry.ts';
import { OpenDialog } from './open-dialog.tsx';
import { ReportDialog } from './report-dialog.tsx';
import { texts } from './texts.ts';
import styles from './shifts.module.css';

/** Reminds of a shift that is not open, and holds the dialogs. It never stands in the way of a sale. */
export default function ShiftDesk({ settings }: { settings: Settings }): ReactNode {
  const tillId = useTill()?.id;
  const read = useMemo(
    () => ({ endpoint: shiftsApi.now, sent: { tillId }, topics: ['shifts', 'settings'] as const }),
    [tillId],
  );
  const { data: now, error, reread } = useLiveRead(live, read);
  const outOfReach = useOutOfReach();
  const [step, go] = useState<Step | null>(null);
  const leave = (): void => go(null);
  // A sale tells no screen of itself, so what waits for a shift is read as a dialog opens.
  useEffect(() => {
    if (step) reread();
  }, [step, reread]);
  useEffect(() => {
    const entry = { label: texts.entry, icon: Banknote, onAction: () => go({ name: 'choices' }) };
    useShiftEntry.setState(entry, true);
    return () => useShiftEntry.setState((shown) => (shown === entry ? null : shown), true);
  }, []);

  let choices: ReactNode = <Loading />;
  if (outOfReach) choices = <p>{texts.needsHub}</p>;
  else if (error) choices = <Problem>{messageOf(error, texts.failed)}</Problem>;
  else if (now) choices = <Choices {...{ now, settings, go }} />;

  const canOpen = !outOfReach && (tillId !== undefined || settings.houseRules.shifts === 'waiter');
  return (
    <>
      {now && !now.own && canOpen && (
        <div className={styles.reminder}>
          <p role="status">{texts.reminder}</p>
          <Button onClick={() => go({ name: 'open' })}>{texts.open.title}</Button>
        </div>
      )}
      {step?.name === 'choices' && (
        <Dialog
          title={now?.own ? texts.desk.title(now.own.title) : texts.entry}
          width="narrow"
          onClose={leave}
        >
          {choices}
        </Dialog>
      )}
      {step?.name === 'open' && (
        <OpenDialog
          currency={settings.storeSettings.currency}
          waiting={now?.outside.own ?? 0}
          onClose={leave}
        />
      )}
      {step?.name === 'cash' && <CashDialog errand={step.errand} onClose={leave} />}
      {step?.name === 'close' && (
        <CloseDialog
          shift={step.shift}
          onClosed={(report) => go({ name: 'report', report })}
          onBack={leave}
        />
      )}
      {step?.name === 'report' && <ReportDialog report={step.report} onClose={leave} />}
    </>
  );
}
