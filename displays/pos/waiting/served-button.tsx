import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Button } from '#kit/ui/button.tsx';
import type { Waiting } from '../outbox/entry.ts';
import { shelf } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';

/** A second tap takes it back: an order marked by mistake would never be cooked. */
export function ServedButton({ entry }: { entry: Waiting }): ReactNode {
  const { orderId, served } = entry.sale;
  const toggle = (): void => {
    shelf
      .change(orderId, (kept) => ({ ...kept, sale: { ...kept.sale, served: !served } }))
      .catch(() => toast.error(texts.storage.notChanged));
  };
  return (
    <Button tone={served ? 'primary' : 'plain'} icon={served ? Check : undefined} onClick={toggle}>
      {served ? texts.waiting.served : texts.waiting.markServed}
    </Button>
  );
}
