import { answerJobs } from '#core/side-process.ts';
import { Refusal } from '#shared/refusal.ts';
import { readCustomersFile } from './customers/read-customers-file.ts';
import { Findings } from './findings.ts';
import { readMenuFile } from './menu/read-menu-file.ts';
import type { Job } from './reading.ts';

const READERS = { menu: readMenuFile, customers: readCustomersFile };

answerJobs(async (job: Job) => {
  const findings = new Findings();
  try {
    return { ...(await READERS[job.subject](job, findings)), findings };
  } catch (error) {
    if (error instanceof Refusal) return { status: error.status, message: error.message };
    throw error;
  }
});
