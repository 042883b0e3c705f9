import type { Api } from '#core/http/api.ts';
import { dashboardApi } from '#shared/api/dashboard.ts';
import { readToday } from './today.ts';

export function dashboardRoutes(api: Api): void {
  api.read(dashboardApi.today, ({ db }) => readToday(db));
}
