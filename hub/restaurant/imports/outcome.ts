import type { ImportOutcome, Layout, PreviewRow } from '#shared/api/imports.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Findings } from './findings.ts';
import type { Plan } from './plan.ts';

function rowsOf(plan: Plan, { problems }: Findings): PreviewRow[] {
  const rows = new Map(plan.rows);
  for (const [row, own] of groupBy(problems, (problem) => problem.row)) {
    const { skipped: name, message } = own.find(({ skipped }) => skipped !== undefined) ?? {};
    if (name !== undefined && message)
      rows.set(row, {
        row,
        name,
        action: 'skip',
        detail: name ? message.slice(`${name}: `.length) : message,
      });
  }
  return [...rows.values()].sort((a, b) => a.row - b.row);
}

export function outcomeOf(layout: Layout, plan: Plan, findings: Findings, isPreview: boolean): ImportOutcome {
  const { create: created, update: updated, unchanged } = plan.counts;
  const skipped = findings.problems.filter((problem) => problem.skipped !== undefined).length;
  const counts = `${created} new, ${updated} changed, ${unchanged} unchanged, ${skipped} skipped.`;
  return {
    ...layout,
    message: isPreview ? `Nothing is saved yet: ${counts}` : `Imported: ${counts}`,
    created,
    updated,
    unchanged,
    skipped,
    problems: findings.problems.toSorted((a, b) => a.row - b.row),
    questions: findings.questions,
    remarks: findings.remarks,
    rows: isPreview ? rowsOf(plan, findings) : [],
  };
}
