import { InvalidArgumentError, type Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { CannotStart } from '#core/cannot-start.ts';

export interface ListenOptions {
  host: string;
  port: number;
  allowHost?: string[];
}

export function parsePort(text: string): number {
  const port = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535)).safeParse(text);
  if (!port.success) throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  return port.data;
}

export function withListenOptions(command: Command, defaults: ListenOptions): Command {
  return command
    .option('--host <address>', 'the address to listen on', defaults.host)
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, defaults.port)
    .option('--allow-host <name>', 'another name to answer to; may be repeated', (name, names?: string[]) => [
      ...(names ?? []),
      name,
    ]);
}

export function cannotListen(error: unknown, { host, port }: ListenOptions, flag: string): CannotStart {
  const { code, message } = z.object({ code: z.string(), message: z.string() }).parse(error);
  const cause =
    code === 'EADDRINUSE' ? `another program is using that port. Choose another with ${flag}` : message;
  return new CannotStart(`Cannot listen on ${host}, port ${port}: ${cause}.`);
}

/** Resolves to the port. */
export async function listen(app: FastifyInstance, { host, port }: ListenOptions): Promise<number> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw cannotListen(error, { host, port }, '--port');
  }
  return z.object({ port: z.number() }).parse(app.server.address()).port;
}

/** The first SIGTERM or Ctrl-C stops cleanly. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void (stopping ??= stop()));
}
