import { Eye, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { invoiceTexts as texts } from '#back-office/texts/invoices.ts';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { texts as kitTexts } from '#kit/texts.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { Invoice } from '#shared/api/invoices.ts';
import styles from './invoices.module.css';

interface InvoiceTableProps {
  invoices: readonly Invoice[];
  onView: (invoice: Invoice) => void;
  onPrint: (invoice: Invoice) => void;
}

function TwoLines({ first, second }: { first: string; second: string | null }): ReactNode {
  return (
    <>
      <bdi>{first}</bdi>
      {second && (
        <span className={styles.second}>
          <bdi>{second}</bdi>
        </span>
      )}
    </>
  );
}

function InvoiceNumber({ invoiceNo, credited, total }: Invoice): ReactNode {
  return (
    <span className={styles.number}>
      <strong>{invoiceNo}</strong>
      {credited > 0 && <Badge tone="warn">{credited < total ? texts.partlyCredited : texts.credited}</Badge>}
    </span>
  );
}

export function InvoiceTable({ invoices, onView, onPrint }: InvoiceTableProps): ReactNode {
  const { money, date, time } = useStore();
  const titles = texts.columns;
  const columns: Column<Invoice>[] = [
    { title: titles.id, cell: (invoice) => <InvoiceNumber {...invoice} /> },
    { title: titles.tokens, cell: ({ orders }) => orders.map((order) => order.tokenLabel).join(', ') },
    {
      title: titles.date,
      cell: ({ createdAt }) => (
        <span className={styles.whole}>
          <TwoLines first={date(createdAt)} second={time(createdAt)} />
        </span>
      ),
    },
    { title: titles.subtotal, align: 'end', cell: ({ subTotal, currency }) => money(subTotal, currency) },
    { title: titles.tax, align: 'end', cell: ({ taxTotal, currency }) => money(taxTotal, currency) },
    {
      title: titles.total,
      align: 'end',
      cell: ({ total, credited, currency }) => (
        <span className={styles.total}>
          <TwoLines
            first={money(total, currency)}
            second={credited > 0 ? money(-credited, currency) : null}
          />
        </span>
      ),
    },
    {
      title: titles.deliveryType,
      cell: ({ deliveryType, tableTitle }) => (
        <div className={styles.type}>
          <TwoLines first={kitTexts.deliveryTypes[deliveryType]} second={tableTitle} />
        </div>
      ),
    },
    {
      title: titles.customer,
      cell: ({ name, customerId }) => (
        <div className={styles.customer}>
          <TwoLines first={name ?? texts.walkIn} second={customerId} />
        </div>
      ),
    },
    {
      title: titles.action,
      align: 'end',
      cell: (invoice) => {
        const [view, print] = [texts.view(invoice.invoiceNo), texts.print(invoice.invoiceNo)];
        return (
          <>
            <Button
              tone="quiet"
              size="small"
              icon={Eye}
              title={view}
              aria-label={view}
              onClick={() => onView(invoice)}
            />
            <Button
              tone="quiet"
              size="small"
              icon={Printer}
              title={print}
              aria-label={print}
              onClick={() => onPrint(invoice)}
            />
          </>
        );
      },
    },
  ];
  return (
    <div className={styles.table}>
      <DataTable
        label={texts.title}
        columns={columns}
        rows={invoices}
        keyOf={(row) => row.invoiceId}
        stacks
      />
    </div>
  );
}
