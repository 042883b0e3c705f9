import { createHash, timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Server } from '#core/server.ts';
import { Refusal } from '#shared/refusal.ts';
import { routeOf } from './log.ts';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

const schema = {
  summary: "This node's figures, for Prometheus",
  description: 'Needs METRICS_TOKEN as a bearer token. Answers 404 where none is set.',
  security: [],
};

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** What one node counts. No label names a restaurant or holds an id, so their number stays fixed. */
export class Metrics {
  private readonly registry = new Registry();

  constructor({ app }: Server, token: string | undefined) {
    app.get('/metrics', { schema, config: { access: 'public' } }, async ({ headers }, reply) => {
      if (!token) throw new Refusal(404, 'Metrics are off. Set METRICS_TOKEN to turn them on.');
      if (!timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`)))
        throw new Refusal(401, 'Send METRICS_TOKEN as a bearer token.');
      return reply.type(this.registry.contentType).send(await this.registry.metrics());
    });
    if (!token) return;

    collectDefaultMetrics({ register: this.registry });
    const requests = new Histogram({
      name: 'servery_request_duration_seconds',
      help: 'How long requests took to answer.',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS,
      registers: [this.registry],
    });
    app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
      requests.observe({ method: request.method, route: routeOf(request), status }, elapsedTime / 1000);
      done();
    });
  }

  /** `read` is asked at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `servery_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(read()),
    });
    this.registry.registerMetric(gauge);
  }

  /** The result adds to it. */
  counter(name: string, help: string): (amount: number) => void {
    const counter = new Counter({ name: `servery_${name}_total`, help, registers: [this.registry] });
    return (amount) => counter.inc(amount);
  }
}
