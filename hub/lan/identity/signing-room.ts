import { answerJobs } from '#core/side-process.ts';
import { makeCertificate } from './certificates.ts';

answerJobs(makeCertificate);
