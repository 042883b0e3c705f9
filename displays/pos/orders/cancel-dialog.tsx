import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { ReasonField } from '../approval/reason-field.tsx';
import { useApproved, useReason } from '../approval/use-approved.ts';
import { texts as discountTexts } from '../discounts/texts.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { texts } from '../texts.ts';
import { report } from './report.ts';

/** Fixed when the dialog opens: a round sent meanwhile is not cancelled unseen. */
export interface Cancellation {
  target: { orderIds: string[] } | { itemId: string };
  /** As the question names it. */
  what: string;
  anyPaid: boolean;
}

export function CancelDialog({
  cancellation,
  needsReason,
  onClose,
}: {
  cancellation: Cancellation;
  needsReason: boolean;
  onClose: () => void;
}): ReactNode {
  const { target, what, anyPaid } = cancellation;
  const reason = useReason();
  const { busy, problem, send } = useApproved();
  const title = 'itemId' in target ? texts.cancel.itemTitle : texts.cancel.orderTitle;

  const cancel = async (): Promise<void> => {
    if (needsReason && !reason.check()) return;
    const grounds = { reason: reason.text, ...fromThisTill() };
    const done = await ('itemId' in target
      ? send(ordersApi.setItemStatus, { id: target.itemId, status: 'cancelled', ...grounds })
      : send(ordersApi.cancel, { ...target, ...grounds }));
    if (!done) return;
    report(done.message);
    onClose();
  };

  return (
    <Dialog
      title={title}
      width="narrow"
      role="alertdialog"
      onClose={busy ? undefined : onClose}
      onSubmit={() => void cancel()}
      footer={
        <>
          <Button disabled={busy} onClick={onClose}>
            {texts.cancel.keep}
          </Button>
          <Button type="submit" tone="danger" disabled={busy}>
            {title}
          </Button>
        </>
      }
    >
      <p>
        {texts.cancel.text(what)} {anyPaid && texts.cancel.credited}
      </p>
      {needsReason ? (
        <ReasonField reason={reason} common={discountTexts.voidReasons} />
      ) : (
        <TextField
          label={texts.cancel.reason}
          maxLength={LIMITS.title}
          value={reason.text}
          onChange={(event) => reason.set(event.target.value)}
        />
      )}
      {problem && <Problem>{problem}</Problem>}
    </Dialog>
  );
}
