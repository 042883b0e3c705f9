import type { Engine } from './engine.ts';
import { isLogged, type Derived, type Memory } from './memory.ts';
import { Reader } from './reader.ts';

/** Reads inside a transaction. It sees one moment, so it can use what the server remembers of that moment. */
export class SnapshotReader extends Reader {
  private readonly memory: Memory;

  constructor(engine: Engine, tenantId: string, now: number, memory: Memory) {
    super(engine, tenantId, now);
    this.memory = memory;
  }

  override async recall<Value>(derived: Derived<Value>): Promise<Value> {
    if (!isLogged(derived)) return derived.read(this);
    return this.memory.recall(derived, this, (await this.tenant()).seq);
  }
}
