import { Plus } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { v7 as uuid } from 'uuid';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { groupBy } from '#shared/group-by.ts';
import { formatMoney } from '#shared/money/money.ts';
import { live } from '../live.ts';
import { useOutbox } from '../outbox/till-outbox.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { timeSince, useMinuteClock } from '../store-time.ts';
import { texts } from '../texts.ts';
import { tabTexts } from './texts.ts';
import tiles from '../floor/table-picker.module.css';
import styles from './tab-picker.module.css';

export interface Tab {
  tabId: string;
  name: string;
}

interface TabPickerProps {
  currency: string;
  /** A name for a new tab. */
  suggested: string;
  chosenId: string | undefined;
  /** The tab that is being left. */
  barredId?: string;
  onChoose: (tab: Tab, isOpen: boolean) => void;
}

/** The open tabs by name, with those that wait on this till. The first token tells two of one name apart. */
export function TabPicker({ currency, suggested, chosenId, barredId, onChoose }: TabPickerProps): ReactNode {
  const now = useMinuteClock();
  const [name, setName] = useState(suggested);
  const [tried, setTried] = useState(false);
  const orders = live.useOrders() ?? [];
  const waiting = (useOutbox((view) => view.waiting) ?? []).map(({ sale, tokenLabel }) => ({
    ...sale,
    tokenLabel,
    date: sale.soldAt,
  }));
  const tabs = [...groupBy([...orders, ...waiting], ({ tabId }) => tabId)]
    .flatMap(([tabId, [first]]) => (tabId ? { tabId, name: first.callName ?? '', first } : []))
    .sort((a, b) => a.name.localeCompare(b.name));

  const owedOn = (id: string): string => {
    const unsent = waiting.filter(({ tabId }) => tabId === id).length;
    const bill = leftToPay(
      orders.filter(({ tabId }) => tabId === id),
      currency,
    );
    return unsent > 0
      ? texts.waiting.count(unsent)
      : texts.tables.open(formatMoney(bill.total, bill.currency));
  };
  const open = (event: FormEvent): void => {
    event.preventDefault();
    setTried(true);
    if (name.trim()) onChoose({ tabId: uuid(), name: name.trim() }, false);
  };
  return (
    <>
      <form className={styles.new} onSubmit={open}>
        <TextField
          label={tabTexts.name}
          autoComplete="off"
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" icon={Plus}>
          {tabTexts.open}
        </Button>
      </form>
      {tried && !name.trim() && <Problem>{tabTexts.needsName}</Problem>}
      {tabs.length === 0 && <p>{tabTexts.none}</p>}
      <div className={tiles.tables}>
        {tabs.map(({ first, ...tab }) => (
          <button
            key={tab.tabId}
            type="button"
            className={classes(tiles.table, tiles.occupied)}
            aria-pressed={tab.tabId === chosenId}
            disabled={tab.tabId === barredId}
            onClick={() => onChoose(tab, true)}
          >
            <span className={tiles.head}>
              <strong dir="auto">{tab.name}</strong>
            </span>
            <small>
              {timeSince(first.date, now)} · {owedOn(tab.tabId)}
            </small>
            <small>{texts.token(first.tokenLabel)}</small>
          </button>
        ))}
      </div>
    </>
  );
}
