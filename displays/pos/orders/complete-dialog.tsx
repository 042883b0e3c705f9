import type { ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { OrderGroup } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { texts } from '../texts.ts';
import { nameOf } from './group.ts';
import { report } from './report.ts';
import { UndeliveredNotice } from './undelivered-notice.tsx';
import { useRequest } from './use-request.ts';

export function CompleteDialog({ group, onClose }: { group: OrderGroup; onClose: () => void }): ReactNode {
  const { orders, orderIds } = group;
  const { busy, problem, run } = useRequest();
  const allowed = orders.every((order) => orderCan(order, 'complete'));
  const complete = async (): Promise<void> => {
    const done = await run(call(ordersApi.complete, { orderIds }));
    if (!done) return;
    report(done.message);
    onClose();
  };
  return (
    <Dialog
      title={texts.settle.completeTitle}
      onClose={busy ? undefined : onClose}
      footer={
        <Button tone="primary" disabled={busy || !allowed} onClick={() => void complete()}>
          {texts.orders.complete}
        </Button>
      }
    >
      <p>{texts.settle.completeText(nameOf(group))}</p>
      {!allowed && <UndeliveredNotice orderIds={orderIds} />}
      {problem && <Problem>{problem}</Problem>}
    </Dialog>
  );
}
