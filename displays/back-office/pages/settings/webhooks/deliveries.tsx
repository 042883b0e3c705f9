import { Webhook } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { webhookTexts } from '#back-office/texts/webhooks.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { call } from '#kit/api/call.ts';
import { Badge, type Tone } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { webhooksApi, type Delivery, type DeliveryState } from '#shared/api/webhooks.ts';
import styles from './webhooks.module.css';

const texts = webhookTexts.log;

const TONES: Record<DeliveryState, Tone> = {
  waiting: 'warn',
  sending: 'accent',
  delivered: 'good',
  failed: 'bad',
  withdrawn: 'neutral',
};

const titleOf = ({ event, isTest, reference }: Delivery): string =>
  [webhookTexts.events[event].title, isTest ? texts.isTest : reference].filter(Boolean).join(' · ');

export function Deliveries(): ReactNode {
  const { dateTime, time } = useStore();
  const { change } = useChange();
  const [page, setPage] = useState(1);
  const read = useRead(webhooksApi.deliveries, { page }, { topics: ['webhooks'], keepPreviousData: true });
  const columns: Column<Delivery>[] = [
    {
      title: texts.event,
      cell: (delivery) => (
        <div className={styles.whole}>
          <p>{titleOf(delivery)}</p>
          <p className={styles.soft}>{dateTime(delivery.createdAt)}</p>
        </div>
      ),
    },
    {
      title: texts.status,
      cell: ({ state, nextAttemptAt }) => (
        <div className={styles.whole}>
          <Badge tone={TONES[state]}>{texts.states[state]}</Badge>
          {nextAttemptAt !== null && <p className={styles.soft}>{texts.next(time(nextAttemptAt))}</p>}
        </div>
      ),
    },
    { title: texts.attempts, align: 'end', cell: ({ attempts }) => attempts },
    { title: texts.answer, cell: ({ lastAnswer }) => <bdi>{lastAnswer}</bdi> },
    {
      title: commonTexts.actions,
      align: 'end',
      cell: (delivery) => (
        <Button
          size="small"
          aria-disabled={delivery.state === 'sending'}
          aria-label={webhookTexts.named(texts.sendAgain, titleOf(delivery))}
          onClick={() => change(() => call(webhooksApi.sendAgain, { id: delivery.id }))}
        >
          {texts.sendAgain}
        </Button>
      ),
    },
  ];
  const hasNext = read.data?.hasNext ?? false;
  return (
    <>
      <Card title={texts.title} hint={texts.hint} flush>
        <Loaded read={read} failed={commonTexts.listFailed}>
          {({ deliveries }) =>
            deliveries.length === 0 ? (
              <Empty icon={Webhook} {...texts.none} level={3} />
            ) : (
              <DataTable
                label={texts.title}
                columns={columns}
                rows={deliveries}
                keyOf={({ id }) => id}
                stacks
              />
            )
          }
        </Loaded>
      </Card>
      <Pager page={page} hasNext={hasNext} onPage={setPage} />
    </>
  );
}
