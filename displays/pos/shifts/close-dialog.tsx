import { Coins } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import type { LooseEnds, ShiftReport } from '#shared/api/shift-report.ts';
import { shiftsApi, type Shift } from '#shared/api/shifts.ts';
import { formatMoney, toMajor } from '#shared/money/money.ts';
import { unpaidOrderName } from '#shared/paper/shift-slip.ts';
import { callApproved } from '../approval/call-approved.ts';
import { live } from '../live.ts';
import { readCash } from '../payment/cash.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { AmountField } from './amount-field.tsx';
import { countByPieces, piecesIn, readHowMany, type Count } from './count.ts';
import { StepDialog } from './step-dialog.tsx';
import { texts as shiftTexts } from './texts.ts';
import { useSending } from './use-sending.ts';
import styles from './shifts.module.css';

const texts = shiftTexts.close;

function Warnings({ unpaidOrders, offlineTills }: LooseEnds): ReactNode {
  return (
    <>
      {unpaidOrders.length > 0 && (
        <section className={styles.warning}>
          <h3>{texts.unpaid(unpaidOrders.length)}</h3>
          <ul>
            {unpaidOrders.map((order, place) => (
              <li key={place}>
                <bdi>{unpaidOrderName(order)}</bdi>
                <span>{formatMoney(order.total, order.currency)}</span>
              </li>
            ))}
          </ul>
          <p>{texts.unpaidHint}</p>
        </section>
      )}
      {offlineTills.length > 0 && (
        <section className={styles.warning}>
          <h3>{texts.offline(offlineTills)}</h3>
          <p>{texts.offlineHint}</p>
        </section>
      )}
    </>
  );
}

interface CloseDialogProps {
  shift: Shift;
  onClosed: (z: ShiftReport) => void;
  onBack: () => void;
}

export function CloseDialog({
  shift: { id, title, currency },
  onClosed,
  onBack,
}: CloseDialogProps): ReactNode {
  const read = useMemo(() => ({ endpoint: shiftsApi.looseEnds, sent: fromThisTill(), topics: [] }), []);
  const { data: looseEnds, reread } = useLiveRead(live, read);
  const [isByPieces, setByPieces] = useState(false);
  const [typed, setTyped] = useState('');
  const [howMany, setHowMany] = useState<Record<number, string>>({});
  const [other, setOther] = useState('');
  const [checked, setChecked] = useState(false);
  const sending = useSending();

  const whole = readCash(typed, currency);
  const asTotal: Count | null = whole === null ? null : { counted: toMajor(whole, currency) };
  const count = isByPieces ? countByPieces(howMany, other, currency) : asTotal;
  // Only what is on show is passed over. If one turns up meanwhile, the hub refuses and it is shown.
  const despiteLooseEnds = Boolean(looseEnds?.unpaidOrders.length || looseEnds?.offlineTills.length);

  function close(): void {
    setChecked(true);
    if (!count) return;
    const sent = { id, ...fromThisTill(), ...count, despiteLooseEnds };
    sending.send((options) => callApproved(shiftsApi.close, sent, options).then(onClosed).finally(reread));
  }

  const byPieces = (
    <fieldset className={styles.pieces}>
      <legend>{texts.howMany}</legend>
      {piecesIn(currency).map((value) => (
        <TextField
          key={value}
          label={formatMoney(toMajor(value, currency), currency)}
          inputMode="numeric"
          autoComplete="off"
          value={howMany[value] ?? ''}
          problem={readHowMany(howMany[value]) === null ? texts.notACount : null}
          onChange={({ target }) => setHowMany({ ...howMany, [value]: target.value })}
        />
      ))}
      <TextField
        label={texts.other}
        inputMode="decimal"
        autoComplete="off"
        value={other}
        problem={other.trim() && readCash(other, currency) === null ? shiftTexts.notAnAmount : null}
        onChange={({ target }) => setOther(target.value)}
      />
    </fieldset>
  );
  const action = despiteLooseEnds ? texts.anyway : texts.title;
  return (
    <StepDialog
      title={texts.titleOf(title)}
      action={count ? texts.withCount(action, formatMoney(count.counted, currency)) : action}
      onSubmit={close}
      {...{ sending, onBack }}
    >
      {looseEnds && <Warnings {...looseEnds} />}
      {isByPieces ? (
        byPieces
      ) : (
        <AmountField
          label={texts.counted}
          hint={texts.countedHint}
          currency={currency}
          value={typed}
          problem={checked && !count && texts.nothingCounted}
          onChange={setTyped}
        />
      )}
      {isByPieces && checked && !count && <Problem>{texts.nothingCounted}</Problem>}
      <Button icon={Coins} onClick={() => setByPieces(!isByPieces)}>
        {isByPieces ? texts.asTotal : texts.byPieces}
      </Button>
    </StepDialog>
  );
}
