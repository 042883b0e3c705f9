import type { Server } from '#core/server.ts';
import { goLiveApi } from '#shared/api/go-live.ts';
import { backUpFirst, goLive } from './go-live.ts';
import { goLiveStatus } from './status.ts';

export function goLiveRoutes({ api, database }: Server): void {
  api.read(goLiveApi.status, ({ db }) => goLiveStatus(db, database.backUp !== undefined));
  api.preparedCommand(goLiveApi.goLive, (asked, caller) => backUpFirst(database, caller, asked), goLive);
}
