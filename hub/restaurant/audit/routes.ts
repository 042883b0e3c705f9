import type { Api } from '#core/http/api.ts';
import { auditApi } from '#shared/api/audit.ts';
import { listAudit } from './list-audit.ts';

export function auditRoutes(api: Api): void {
  api.read(auditApi.list, ({ db }, asked) => listAudit(db, asked));
}
