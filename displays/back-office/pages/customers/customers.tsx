import { Contact, Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { ImportLink } from '#back-office/pages/imports/import-link.tsx';
import { commonTexts } from '#back-office/texts/common.ts';
import { customerTexts as texts } from '#back-office/texts/customers.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { SearchBox } from '#back-office/ui/search-box.tsx';
import { call } from '#kit/api/call.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { CUSTOMERS_PER_PAGE, customersApi, type Customer } from '#shared/api/customers.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { CustomerCard, type CustomerTask } from './customer-card.tsx';
import { CustomerDialog } from './customer-dialog.tsx';

type Open = { task: 'add'; customer?: undefined } | { task: CustomerTask; customer: Customer };

function Nobody({ searched }: { searched: boolean }): ReactNode {
  if (searched) return <Empty icon={SearchX} title={commonTexts.noResult} text={texts.notFoundDetail} />;
  return <Empty icon={Contact} title={texts.none} text={texts.noneDetail} />;
}

export default function Customers(): ReactNode {
  const mayEdit = userMay(useUser(), SCREEN_SCOPES.editCustomers);
  const [{ page, filter }, setAsked] = useState({ page: 1, filter: '' });
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  const read = useRead(
    customersApi.list,
    { page, perPage: CUSTOMERS_PER_PAGE, filter },
    {
      topics: ['customers', 'sales'],
      keepPreviousData: true,
      // Deleting the only customer on the last page takes that page away.
      onSuccess: ({ totalPages }) =>
        page > Math.max(totalPages, 1) && setAsked({ filter, page: Math.max(totalPages, 1) }),
    },
  );

  const add = (
    <Button tone="primary" size="small" icon={Plus} onClick={() => setOpen({ task: 'add' })}>
      {commonTexts.new}
    </Button>
  );
  return (
    <Page
      title={texts.title}
      lead={texts.lead}
      actions={
        <>
          <ExportButton files={[offer(exportsApi.customers, {})]} />
          {mayEdit && <ImportLink />}
          {mayEdit && add}
        </>
      }
    >
      <Toolbar>
        <SearchBox label={texts.search} onSearch={(text) => setAsked({ filter: text, page: 1 })} />
      </Toolbar>
      <Loaded read={read} failed={commonTexts.listFailed}>
        {({ customers, currentPage, totalPages, totalCustomers }) => (
          <>
            {totalCustomers === 0 ? (
              <Nobody searched={filter !== ''} />
            ) : (
              <CardGrid label={texts.title} columnWidth={420}>
                {customers.map((customer) => (
                  <CustomerCard
                    key={customer.phone}
                    customer={customer}
                    onTask={mayEdit ? (task) => setOpen({ task, customer }) : undefined}
                  />
                ))}
              </CardGrid>
            )}
            <Pager
              summary={texts.showing(customers.length, totalCustomers)}
              page={currentPage}
              pages={totalPages}
              onPage={(chosen) => setAsked({ filter, page: chosen })}
            />
          </>
        )}
      </Loaded>
      {(open?.task === 'add' || open?.task === 'edit') && (
        <CustomerDialog customer={open.customer} onClose={close} />
      )}
      {open?.task === 'remove' && (
        <ConfirmDialog
          title={texts.removeTitle}
          detail={texts.removeDetail(open.customer.name)}
          save={() => call(customersApi.remove, { phone: open.customer.phone })}
          onClose={close}
        />
      )}
    </Page>
  );
}
