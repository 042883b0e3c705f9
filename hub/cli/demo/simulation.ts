import type { FastifyBaseLogger } from 'fastify';
import { screensApi } from '#shared/api/screens.ts';
import { Refused, type HubClient } from './hub-client.ts';
import { Service } from './service.ts';

const SECOND_MS = 1000;

/** Keeps a service going in real time, and pauses it. */
export class Simulation {
  paused = false;
  private readonly log: FastifyBaseLogger;
  private service: Service | null = null;
  private timer: NodeJS.Timeout | undefined;
  private passing: Promise<void> | null = null;

  constructor(log: FastifyBaseLogger) {
    this.log = log;
  }

  get tillId(): string | null {
    return this.service?.cashier.tillId ?? null;
  }

  async start(hub: HubClient): Promise<void> {
    const service = new Service(hub, (await hub.call(screensApi.registerTill, {})).id);
    await service.open();
    this.service = service;
    this.timer = setInterval(() => {
      if (!this.paused) this.passing ??= this.passSecond(service);
    }, SECOND_MS);
  }

  /** Resolves once the staff have finished the move they were making. */
  async setPaused(paused: boolean): Promise<void> {
    this.paused = paused;
    await this.passing;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.passing;
    this.service?.cashier.leave();
  }

  private async passSecond(service: Service): Promise<void> {
    try {
      await service.passSecond();
    } catch (error) {
      // A refusal means that a visitor got there first. The next second starts from what they did.
      if (!(error instanceof Refused)) this.log.error(error, 'The simulated service missed a step');
    } finally {
      this.passing = null;
    }
  }
}
