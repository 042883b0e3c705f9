import type { ShiftRow } from '#core/db/tables.ts';
import type { CommandContext, Context } from '#core/http/api.ts';
import { isManager } from '#shared/access/scopes.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { ShiftReport } from '#shared/api/shift-report.ts';
import type { shiftsApi } from '#shared/api/shifts.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import type { Paper } from '../paper.ts';
import { loadShift, shiftToHandle } from './holders.ts';
import { reportOf } from './shift-report.ts';

// All of an X is kept back, not just its cash: the total less the cards would give that away.
const SEE_AN_X = "see a shift's takings before it is counted";

type Asked = Received<typeof shiftsApi.report>;

async function shiftToShow(context: CommandContext, asked: Asked): Promise<ShiftRow> {
  const shift = await shiftToHandle(context, asked, "see another till's or waiter's shift");
  if (shift.z) return shift;
  needManager(context, SEE_AN_X);
  await audit(context, { kind: 'shift', subject: shift.title, detail: 'X report taken' });
  return shift;
}

export async function reportAtTill(context: CommandContext, asked: Asked): Promise<ShiftReport> {
  return reportOf(context.db, await shiftToShow(context, asked));
}

export async function printReport(
  context: CommandContext,
  paper: Paper,
  asked: Asked,
): Promise<ReplyOf<typeof shiftsApi.print>> {
  const shift = await shiftToShow(context, asked);
  const { id: subjectId, printed: reprint, z } = shift;
  if (z) await context.db.update('shifts', subjectId, { printed: true });
  const queued = await paper.printShift(
    context,
    { kind: z ? 'zReport' : 'xReport', subjectId, reprint },
    asked.tillId,
  );
  return { queued, reprint, report: await reportOf(context.db, shift) };
}

export async function reportInOffice({ db, user }: Context, id: string): Promise<ShiftReport> {
  const shift = await loadShift(db, id);
  if (!shift.z && !isManager(user)) throw new Refusal(403, `Only a manager can ${SEE_AN_X}.`);
  return reportOf(db, shift);
}
