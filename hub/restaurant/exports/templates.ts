import { MENU_COLUMNS } from '#shared/api/imports.ts';
import type { CsvTable } from './csv.ts';
import { customerColumns } from './customers.ts';

const { id: _id, ...menuColumns } = MENU_COLUMNS;

const coffee = { name: 'Sample coffee', category: 'Sample drinks' };
const burger = { name: 'Sample burger', category: 'Sample mains' };
const oneSide = { group: 'Side', groupMin: 1, groupMax: 1 };

// Whole prices, which every currency can charge.
export const MENU_TEMPLATE: CsvTable<keyof typeof menuColumns> = {
  columns: menuColumns,
  parts: [
    [
      { name: 'Sample water', category: 'Sample drinks', price: 2, noPreparation: true },
      { ...coffee, variant: 'Small', price: 3, allergens: 'Milk' },
      { ...coffee, variant: 'Large', price: 4 },
      { ...burger, price: 12, taxes: 'Sample tax 10% included', allergens: 'Gluten, Sesame' },
      { ...burger, addon: 'Fries', price: 0, ...oneSide },
      { ...burger, addon: 'Salad', price: 1, ...oneSide },
    ],
  ],
};

export const CUSTOMERS_TEMPLATE: CsvTable<keyof typeof customerColumns> = {
  columns: customerColumns,
  parts: [
    [
      {
        name: 'Sample Guest',
        phone: '(202) 555-0100',
        email: 'guest@example.com',
        birthDate: '1990-04-23',
        gender: 'other',
      },
    ],
  ],
};
