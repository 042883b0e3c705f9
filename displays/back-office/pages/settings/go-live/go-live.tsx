import { Lock, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { goLiveTexts as texts } from '#back-office/texts/go-live.ts';
import { Card, Tile, Tiles } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { useUser } from '#kit/api/session.ts';
import { goLiveApi, type Practising } from '#shared/api/go-live.ts';
import { GoLiveForm } from './go-live-form.tsx';
import { salesInWords } from './sales-in-words.ts';
import styles from './go-live.module.css';

function StillPractising({ status }: { status: Practising }): ReactNode {
  const { sales } = status;
  const { days, total } = salesInWords(sales, useStore());
  const { notSelling } = useStore();
  const isAdmin = useUser()?.role === 'admin';
  return (
    <>
      <Tiles>
        <Tile label={texts.soFar.orders} value={sales.orders.toLocaleString()} hint={days} />
        <Tile label={texts.soFar.invoices} value={sales.invoices.toLocaleString()} />
        <Tile label={texts.soFar.total} value={total} hint={texts.soFar.beforeRefunds} />
      </Tiles>
      {isAdmin && !notSelling ? (
        <GoLiveForm status={status} />
      ) : (
        <Card>
          {notSelling ? (
            <Empty icon={Server} {...texts.elsewhere[notSelling]} />
          ) : (
            <Empty icon={Lock} title={texts.adminOnly} text={texts.adminOnlyDetail} />
          )}
        </Card>
      )}
    </>
  );
}

function Live({ wentLiveAt, backup }: { wentLiveAt: number; backup: string | null }): ReactNode {
  const { dateTime } = useStore();
  return (
    <Card title={texts.live.title}>
      <dl className={styles.facts}>
        <dt>{texts.live.since}</dt>
        <dd>{dateTime(wentLiveAt)}</dd>
        <dt>{texts.live.backup}</dt>
        <dd>{backup ?? texts.live.noBackup}</dd>
        {backup && <dd className={styles.soft}>{texts.live.where}</dd>}
      </dl>
    </Card>
  );
}

export default function GoLive(): ReactNode {
  const read = useRead(goLiveApi.status, {}, { topics: ['sales', 'settings', 'menu', 'tables'] });
  return (
    <Page title={texts.title} lead={read.data?.state === 'live' ? undefined : texts.lead}>
      <Loaded read={read}>
        {(status) => (status.state === 'live' ? <Live {...status} /> : <StillPractising status={status} />)}
      </Loaded>
    </Page>
  );
}
