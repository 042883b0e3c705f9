import * as z from 'zod';
import { SideProcess } from '#core/side-process.ts';
import { Unusable } from './database-file.ts';
import type { Copy } from './write-copy.ts';

// Years of history, onto a slow stick.
const JOB_TIMEOUT_MS = 60 * 60 * 1000;

const failure = z.object({ isDamage: z.boolean(), cause: z.string() });

export type Failure = z.output<typeof failure>;
export type Job = Copy | { check: string };

/** Copies and checks databases in a process of its own, so that no order waits for either. */
export class Copier {
  private readonly process = new SideProcess<Job, Failure | null>(
    'lan/backups/copy-room.ts',
    failure.nullable(),
    JOB_TIMEOUT_MS,
  );
  private isStopped = false;

  /** Throws `Unusable` if the source is damaged. */
  async run(job: Job): Promise<void> {
    if (this.isStopped) throw new Error('the hub is stopping');
    const failed = await this.process.run(job);
    if (failed) throw failed.isDamage ? new Unusable(failed.cause) : new Error(failed.cause);
  }

  stop(): void {
    this.isStopped = true;
    this.process.kill();
  }
}
