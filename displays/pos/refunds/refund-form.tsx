import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { refundsApi, type CreditNote, type Refundable } from '#shared/api/refunds.ts';
import { priceOfSome } from '#shared/money/credit.ts';
import { giveBack } from '#shared/money/give-back.ts';
import { formatMoney, sum, toMajor, toMinor, ZERO, type Minor } from '#shared/money/money.ts';
import { texts as paperTexts } from '#shared/paper/texts.ts';
import { ReasonField } from '../approval/reason-field.tsx';
import { useApproved, useReason } from '../approval/use-approved.ts';
import { Counter } from '../discounts/counter.tsx';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { readCash } from '../payment/cash.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { CreditNotes, GivenBack } from './credit-notes.tsx';
import { texts } from './texts.ts';
import styles from '../discounts/adjust.module.css';

const KINDS = ['all', 'lines', 'amount'] as const;

function waysBack(
  { payments, cashRounding, currency }: Refundable,
  refund: Minor,
  firstTo: string | null,
): CreditNote['payments'] {
  const ways = payments.map((way) => ({
    ...way,
    amount: toMinor(way.amount, currency),
    rounding: toMinor(way.rounding, currency),
  }));
  return giveBack(ways, refund, { firstTo, cashRounding, currency }).map((way) => ({
    ...way,
    amount: toMajor(way.amount, currency),
    rounding: toMajor(way.rounding, currency),
  }));
}

interface RefundFormProps {
  invoiceId: string;
  invoice: Refundable;
  onRefunded: (note: CreditNote) => void;
  onClose: () => void;
}

export function RefundForm({ invoiceId, invoice, onRefunded, onClose }: RefundFormProps): ReactNode {
  const [kind, setKind] = useState<(typeof KINDS)[number]>('all');
  const [counts, setCounts] = useState<Record<string, number>>({});
  const [typed, setTyped] = useState('');
  const [firstTo, setFirstTo] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const reason = useReason();
  const { busy, problem, send } = useApproved();

  const { currency, left, lines, payments } = invoice;
  const money = (amount: number): string => formatMoney(amount, currency);
  const chosen = lines.flatMap((line) => {
    const count = counts[line.lineId];
    return count ? { ...line, count, total: toMinor(line.total, currency) } : [];
  });
  const asked = {
    all: toMinor(left, currency),
    lines: sum(chosen.map((line) => priceOfSome(line, line.count))),
    amount: readCash(typed, currency) ?? ZERO,
  }[kind];
  const refund = asked <= toMinor(left, currency) ? asked : ZERO;
  const given = waysBack(invoice, refund, firstTo);
  const isWrong = tried && refund === 0;

  const submit = async (): Promise<void> => {
    setTried(true);
    if (!reason.check() || refund === 0 || busy) return;
    // A share of a dish has no quantity to name.
    const what =
      kind === 'lines'
        ? {
            lines: chosen.map(({ lineId, quantity, count }) => ({
              lineId,
              quantity: quantity > 0 ? count : null,
            })),
          }
        : { amount: toMajor(refund, currency) };
    const sent = { invoiceId, ...what, reason: reason.text, paymentTypeId: firstTo, ...fromThisTill() };
    const note = await send(refundsApi.refund, sent);
    if (note) onRefunded(note);
  };

  return (
    <Dialog
      title={texts.title(invoice.invoiceNo)}
      onClose={busy ? undefined : onClose}
      onSubmit={() => void submit()}
      footer={
        <Button type="submit" tone="danger" aria-disabled={busy}>
          {texts.confirm(money(toMajor(refund, currency)))}
        </Button>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      <p>{texts.left(money(left), money(invoice.total))}</p>
      <CreditNotes invoice={invoice} />
      <ChipGroup label={texts.what}>
        {KINDS.map((each) => (
          <Chip key={each} chosen={each === kind} onClick={() => setKind(each)}>
            {texts.kinds[each]}
          </Chip>
        ))}
      </ChipGroup>
      {kind === 'lines' && (
        <ul className={styles.list} aria-label={texts.kinds.lines}>
          {lines.map(({ lineId, title, variantTitle, quantity, total }) => (
            <li key={lineId} className={styles.row}>
              <span>
                <bdi>{paperTexts.dish(title, variantTitle)}</bdi>
                <small>{quantity > 0 ? money(total) : `${texts.share}: ${money(total)}`}</small>
              </span>
              <Counter
                what={title}
                count={counts[lineId] ?? 0}
                least={0}
                most={Math.max(quantity, 1)}
                onCount={(count) => setCounts({ ...counts, [lineId]: count })}
              />
            </li>
          ))}
        </ul>
      )}
      {kind === 'lines' && isWrong && <Problem>{texts.chooseLines}</Problem>}
      {kind === 'amount' && (
        <TextField
          label={texts.amount}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          problem={isWrong ? texts.badAmount(money(left)) : null}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <ReasonField reason={reason} common={texts.reasons} />
      {payments.length > 1 && kind !== 'all' && (
        <>
          <p aria-hidden>{texts.firstTo}</p>
          <ChipGroup label={texts.firstTo}>
            {payments.flatMap(({ paymentTypeId, title }) =>
              paymentTypeId ? (
                <Chip
                  key={paymentTypeId}
                  chosen={paymentTypeId === (firstTo ?? given[0]?.paymentTypeId)}
                  onClick={() => setFirstTo(paymentTypeId)}
                >
                  {title}
                </Chip>
              ) : (
                []
              ),
            )}
          </ChipGroup>
        </>
      )}
      <GivenBack payments={given} currency={currency} />
    </Dialog>
  );
}
