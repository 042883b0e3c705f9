import { LogController } from 'fastify';

/** Fastify's own two lines for each request hold its whole address, and an address can hold a secret. */
export class FailuresOnly extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(...ended: Parameters<LogController['requestCompleted']>): void {
    if (ended[0]) super.requestCompleted(...ended);
  }
}
