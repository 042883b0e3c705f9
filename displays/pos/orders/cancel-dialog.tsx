import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { texts } from '../texts.ts';
import { report } from './report.ts';
import { useRequest } from './use-request.ts';

/** Fixed when the dialog opens: a round sent meanwhile is not cancelled unseen. */
export interface Cancellation {
  target: { orderIds: string[] } | { itemId: string };
  /** As the question names it. */
  what: string;
  anyPaid: boolean;
}

export function CancelDialog({
  cancellation,
  onClose,
}: {
  cancellation: Cancellation;
  onClose: () => void;
}): ReactNode {
  const { target, what, anyPaid } = cancellation;
  const [reason, setReason] = useState('');
  const { busy, problem, run } = useRequest();
  const title = 'itemId' in target ? texts.cancel.itemTitle : texts.cancel.orderTitle;

  const cancel = async (): Promise<void> => {
    const done = await run(
      'itemId' in target
        ? call(ordersApi.setItemStatus, { id: target.itemId, status: 'cancelled', reason })
        : call(ordersApi.cancel, { ...target, reason }),
    );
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
      <TextField
        label={texts.cancel.reason}
        maxLength={LIMITS.title}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      {problem && <Problem>{problem}</Problem>}
    </Dialog>
  );
}
