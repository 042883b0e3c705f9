import { ReceiptText, RefreshCw, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '#back-office/api/use-action.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { FreshnessLine } from '#back-office/cloud-link/freshness-line.tsx';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { SalesToCheck } from '#back-office/offline-sales/sales-to-check.tsx';
import { commonTexts } from '#back-office/texts/common.ts';
import { exportTexts } from '#back-office/texts/exports.ts';
import { invoiceTexts as texts } from '#back-office/texts/invoices.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { PeriodFilter } from '#back-office/ui/period-filter.tsx';
import { SearchBox } from '#back-office/ui/search-box.tsx';
import { call } from '#kit/api/call.ts';
import { popUp, receiptAddress } from '#kit/paper/print-window.ts';
import { Button } from '#kit/ui/button.tsx';
import { exportsApi } from '#shared/api/exports.ts';
import { invoicesApi, type Invoice } from '#shared/api/invoices.ts';
import { PERIOD_TYPES } from '#shared/api/period.ts';
import { printingApi } from '#shared/api/printing.ts';
import { InvoiceDialog } from './invoice-dialog.tsx';
import { InvoiceTable } from './invoice-table.tsx';
import { INVOICES_PER_PAGE, useInvoices, type Asked } from './use-invoices.ts';
import styles from './invoices.module.css';

function NoInvoices({ searched }: { searched: boolean }): ReactNode {
  if (searched) return <Empty icon={SearchX} title={commonTexts.noResult} text={texts.notFoundDetail} />;
  return <Empty icon={ReceiptText} title={texts.none} text={texts.noneDetail} />;
}

export default function Invoices(): ReactNode {
  const [asked, setAsked] = useState<Asked>({ period: { type: 'today' }, search: '', page: 1 });
  const [viewed, setViewed] = useState<Invoice | null>(null);
  const { read, hasNext, refresh } = useInvoices(asked);
  const init = useRead(invoicesApi.init, {}, { topics: ['printers'] });
  const { run } = useAction();
  const hasNetworkPrinter = init.data?.networkPrinters.receipt ?? false;
  const { period, search, page } = asked;
  const skipped = (page - 1) * INVOICES_PER_PAGE;

  function print({ invoiceId }: Invoice): void {
    if (hasNetworkPrinter) run(async () => (await call(printingApi.receipt, { invoiceId })).message);
    else popUp(receiptAddress({ invoiceId }));
  }

  const list = (invoices: Invoice[]): ReactNode => (
    <>
      <Card flush>
        {invoices.length === 0 ? (
          <NoInvoices searched={search !== ''} />
        ) : (
          <InvoiceTable invoices={invoices} onView={setViewed} onPrint={print} />
        )}
      </Card>
      <Pager
        summary={invoices.length > 0 ? texts.showing(skipped + 1, skipped + invoices.length) : undefined}
        {...{ page, hasNext }}
        onPage={(chosen) => setAsked({ ...asked, page: chosen })}
      />
    </>
  );
  const refreshButton = (
    <Button size="small" icon={RefreshCw} onClick={() => run(() => refresh().then(() => texts.refreshed))}>
      {texts.refresh}
    </Button>
  );
  const files = [
    offer(exportsApi.invoices, period, exportTexts.invoices),
    offer(exportsApi.invoiceLines, period, exportTexts.invoiceLines),
  ] as const;
  const actions = (
    <>
      {/* A search shows no period to export. */}
      {!search && <ExportButton files={files} />}
      {refreshButton}
    </>
  );
  return (
    <Page title={texts.title} actions={actions}>
      <FreshnessLine />
      <SalesToCheck />
      <Toolbar>
        <SearchBox label={texts.search} onSearch={(text) => setAsked({ period, search: text, page: 1 })} />
        {search ? (
          <span className={styles.second}>{texts.searchingAll}</span>
        ) : (
          <PeriodFilter
            types={PERIOD_TYPES}
            value={period}
            onChange={(chosen) => setAsked({ period: chosen, search, page: 1 })}
          />
        )}
      </Toolbar>
      <Loaded read={init} failed={texts.initFailed}>
        {() => (
          <Loaded read={read} failed={search ? commonTexts.searchFailed : undefined}>
            {list}
          </Loaded>
        )}
      </Loaded>
      {viewed && (
        <InvoiceDialog
          invoice={viewed}
          hasNetworkPrinter={hasNetworkPrinter}
          onPrint={() => print(viewed)}
          onClose={() => setViewed(null)}
        />
      )}
    </Page>
  );
}
