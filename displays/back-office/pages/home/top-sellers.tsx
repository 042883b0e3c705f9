import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { homeTexts } from '#back-office/texts/home.ts';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import type { TopSellingItem } from '#shared/api/dashboard.ts';

const texts = homeTexts.topSellers;

export function TopSellers({ items }: { items: TopSellingItem[] }): ReactNode {
  const { money } = useStore();
  const columns: Column<TopSellingItem>[] = [
    { title: texts.item, cell: ({ title }) => <bdi>{title}</bdi> },
    { title: texts.price, align: 'end', cell: ({ price }) => money(price) },
    { title: texts.orders, align: 'end', cell: ({ ordersCount }) => ordersCount.toLocaleString() },
  ];
  return <DataTable label={texts.title} columns={columns} rows={items} keyOf={({ id }) => id} />;
}
