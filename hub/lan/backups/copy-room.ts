import { constants, getPriority, setPriority } from 'node:os';
import { answerJobs } from '#core/side-process.ts';
import type { Failure, Job } from './copier.ts';
import { Unusable } from './database-file.ts';
import { causeOf } from './disk.ts';
import { checkWhole, writeCopy } from './write-copy.ts';

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on('disconnect', () => process.exit());

answerJobs(async (job: Job): Promise<Failure | null> => {
  try {
    await ('check' in job ? checkWhole(job.check) : writeCopy(job));
    return null;
  } catch (error) {
    return { isDamage: error instanceof Unusable, cause: causeOf(error) };
  }
});
