import type * as z from 'zod';
import type { Reader } from '#core/db/reader.ts';
import { Answered } from '#core/http/api.ts';
import type { Server } from '#core/server.ts';
import { importsApi, type ImportAsked, type ImportOutcome } from '#shared/api/imports.ts';
import { calendarDay } from '../customers/edit-customer.ts';
import { readStore } from '../settings/store.ts';
import { guest } from './customers/guest.ts';
import { planCustomers } from './customers/plan-customers.ts';
import { isReadable, refuseUnreadable } from './file/mapping.ts';
import { Findings } from './findings.ts';
import { dish } from './menu/dish.ts';
import { planMenu } from './menu/plan-menu.ts';
import { outcomeOf } from './outcome.ts';
import type { Plan } from './plan.ts';
import { readFile, type Job } from './reading.ts';

type Planner<Entry> = (db: Reader, entries: Entry[], asked: ImportAsked, findings: Findings) => Promise<Plan>;

/** Orders wait for the transaction, so the file is read and the plan drawn before it. */
function serveImport<Entry>(
  { api, database }: Server,
  subject: Job['subject'],
  entry: z.ZodType<Entry>,
  planner: Planner<Entry>,
): void {
  api.preparedCommand(
    importsApi[subject],
    async (asked, { file: bytes, tenantId }) => {
      const restaurant = database.reader(tenantId);
      const { currency, phoneDigits } = await readStore(restaurant);
      const job = { subject, bytes, asked, currency, phoneDigits, today: await calendarDay(restaurant) };
      const { layout, entries, findings: inFile } = await readFile(job, entry);
      if (!isReadable(layout) && !(asked.dryRun && asked.askColumns)) refuseUnreadable(layout);

      const draw = async (db: Reader): Promise<{ plan: Plan; outcome: ImportOutcome }> => {
        const findings = new Findings(inFile);
        const plan = await planner(db, entries, asked, findings);
        return { plan, outcome: outcomeOf(layout, plan, findings, asked.dryRun ?? false) };
      };
      const { seq } = await restaurant.tenant();
      const drawn = await draw(restaurant);
      return asked.dryRun ? new Answered(drawn.outcome) : { drawn, seq, draw };
    },
    async ({ db }, { drawn, seq, draw }) => {
      const { plan, outcome } = (await drawn.plan.stillHolds(db, seq)) ? drawn : await draw(db);
      await plan.carryOut(db);
      return outcome;
    },
  );
}

export function importRoutes(server: Server): void {
  serveImport(server, 'menu', dish, planMenu);
  serveImport(server, 'customers', guest, planCustomers);
}
