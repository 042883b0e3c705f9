import type { Engine } from './engine.ts';
import type { HubKeyRow } from './tables.ts';

/** The keys and certificates by which a hub proves who it is. They belong to no restaurant. */
export class HubKeys {
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  all(): Promise<HubKeyRow[]> {
    return this.engine.kysely.selectFrom('hubKeys').selectAll().execute();
  }

  async keep(keys: readonly HubKeyRow[]): Promise<void> {
    await this.engine.kysely
      .insertInto('hubKeys')
      .values(keys)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          privateKey: row.ref('excluded.privateKey'),
          certificate: row.ref('excluded.certificate'),
        })),
      )
      .execute();
  }
}
