import type { Server } from '#core/server.ts';
import { troublesApi, type Trouble } from '#shared/api/troubles.ts';

/** What is wrong with the hub. Held in memory, because the disk may be what is wrong. */
export class Troubles {
  private readonly raised = new Map<Trouble['kind'], Trouble>();
  private readonly server: Server;

  constructor(server: Server) {
    this.server = server;
    server.api.direct(troublesApi.list, () => Promise.resolve(this.list()));
  }

  list(): Trouble[] {
    return [...this.raised.values()];
  }

  raise(kind: Trouble['kind'], level: Trouble['level'], message: string): void {
    const known = this.raised.get(kind);
    if (known?.level === level && known.message === message) return;
    this.raised.set(kind, { kind, level, message, since: known?.since ?? this.server.database.clock() });
    this.server.app.log.warn(message);
    this.server.audience.announce('troubles');
  }

  clear(kind: Trouble['kind']): void {
    if (this.raised.delete(kind)) this.server.audience.announce('troubles');
  }
}
