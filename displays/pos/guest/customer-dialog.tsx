import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { messageOf, Refused } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { customerPhone, customersApi } from '#shared/api/customers.ts';
import { phoneLengthProblem } from '#shared/phone.ts';
import type { Cart } from '../cart/cart.ts';
import type { Intent } from '../checkout/checkout-machine.ts';
import { checkout, editCart, useCheckout } from '../checkout/checkout.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { failureOf } from '../outbox/answers.ts';
import { texts } from '../texts.ts';

interface CustomerDialogProps {
  phoneDigits: number | 'any';
  /** The checkout that carries on once there is a customer. */
  neededTo: Intent | undefined;
  onClose: () => void;
}

function problemWith(phone: string, phoneDigits: number | 'any'): string | null {
  if (!phone) return texts.customer.noPhone;
  return customerPhone.safeParse(phone).error?.issues[0]?.message ?? phoneLengthProblem(phone, phoneDigits);
}

/** Finds a customer by phone, and adds one whose number is new. */
export function CustomerDialog({ phoneDigits, neededTo, onClose }: CustomerDialogProps): ReactNode {
  const current = useCheckout(({ context }) => context.cart.customer);
  const [typed, setTyped] = useState('');
  /** Null until a search has found nobody. */
  const [newName, setNewName] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState(false);
  const outOfReach = useOutOfReach();
  const phone = typed.trim();
  const adding = newName !== null;

  const choose = (customer: Cart['customer']): void => {
    editCart((cart) => ({ ...cart, customer }));
    onClose();
    if (neededTo) checkout.send({ type: 'review', intent: neededTo });
  };

  const submit = async (): Promise<void> => {
    const wrong = problemWith(phone, phoneDigits);
    setProblem(wrong);
    if (wrong || busy) return;
    setBusy(true);
    try {
      if (adding) await call(customersApi.add, { phone, name: newName });
      const found = await call(customersApi.find, { phone });
      choose({ phone: found.phone, name: found.name, fromTable: false });
    } catch (error) {
      if (error instanceof Refused && error.status === 404) setNewName('');
      else setProblem(messageOf(error, texts.customer.failed));
      setFailed(failureOf(error).kind !== 'refused');
    } finally {
      setBusy(false);
    }
  };

  return (
    <Dialog
      title={texts.customer.title}
      width="narrow"
      onClose={busy ? undefined : onClose}
      onSubmit={() => void submit()}
      footer={
        <>
          {current && <Button onClick={() => choose(null)}>{texts.customer.makeWalkIn}</Button>}
          {neededTo && (failed || outOfReach) && (
            <Button onClick={() => choose(null)}>{texts.customer.without}</Button>
          )}
          <Button type="submit" tone="primary">
            {adding ? texts.customer.add : texts.customer.search}
          </Button>
        </>
      }
    >
      {(outOfReach || neededTo) && (
        <Problem>{outOfReach ? texts.customer.needsHub : texts.guest.needsCustomer}</Problem>
      )}
      {current && (
        <p>
          <bdi>{current.name}</bdi> · {current.phone}
        </p>
      )}
      <TextField
        label={texts.customer.phone}
        type="tel"
        autoComplete="off"
        autoFocus
        value={typed}
        problem={adding ? null : problem}
        onChange={({ target }) => {
          setTyped(target.value);
          setNewName(null);
          setProblem(null);
        }}
      />
      {adding && (
        <TextField
          label={texts.customer.name}
          hint={texts.customer.unknown}
          autoComplete="off"
          autoFocus
          value={newName}
          problem={problem}
          onChange={({ target }) => setNewName(target.value)}
        />
      )}
    </Dialog>
  );
}
