import type { Api } from '#core/http/api.ts';
import { customersApi } from '#shared/api/customers.ts';
import { addCustomer, eraseCustomer, updateCustomer } from './edit-customer.ts';
import { customerWithPhone } from './find-customer.ts';
import { customerView, listCustomers } from './list-customers.ts';

export function customerRoutes(api: Api): void {
  api.read(customersApi.list, ({ db }, asked) => listCustomers(db, asked));
  api.read(customersApi.find, async ({ db }, { phone }) => customerView(await customerWithPhone(db, phone)));
  api.command(customersApi.add, async ({ db }, asked) => ({
    message: 'Customer added.',
    id: (await addCustomer(db, asked)).id,
  }));
  api.command(customersApi.update, ({ db }, asked) => updateCustomer(db, asked));
  api.command(customersApi.remove, ({ db }, { phone }) => eraseCustomer(db, phone));
}
