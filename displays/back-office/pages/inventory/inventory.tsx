import type { ReactNode } from 'react';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { inventoryTexts as texts } from '#back-office/texts/inventory.ts';
import { Page } from '#back-office/ui/page.tsx';
import { userMay, useUser } from '#kit/api/session.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { inventoryApi } from '#shared/api/inventory.ts';
import { AddStockForm } from './add-stock.tsx';
import { AllPours } from './pours.tsx';
import { StockTable } from './stock-table.tsx';

export default function Inventory(): ReactNode {
  const mayEdit = userMay(useUser(), inventoryApi.add.access);
  return (
    <Page
      title={texts.title}
      lead={texts.lead}
      actions={<ExportButton files={[offer(exportsApi.stock, {})]} />}
    >
      {mayEdit && <AddStockForm />}
      <StockTable mayEdit={mayEdit} />
      <AllPours />
    </Page>
  );
}
