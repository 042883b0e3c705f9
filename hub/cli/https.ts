import type { Command } from 'commander';
import type { HttpsListener } from '#lan/identity/https-listener.ts';
import { cannotListen, parsePort, type ListenOptions } from './listen.ts';

const USUAL_PORT = 4443;

export interface HttpsOptions {
  httpsPort?: number;
}

export function withHttpsOptions(command: Command): Command {
  return command.option(
    '--https-port <number>',
    `the port for HTTPS; 0 picks a free one (default: ${USUAL_PORT}, or a free one with --port 0)`,
    parsePort,
  );
}

/** Only a port that the owner asked for can stop the hub. Resolves to the port, and what to say if it is a stand-in. */
export async function listenForHttps(
  https: HttpsListener,
  { host, port, httpsPort }: ListenOptions & HttpsOptions,
): Promise<{ port: number; notice?: string }> {
  const wanted = httpsPort ?? (port === 0 ? 0 : USUAL_PORT);
  try {
    return { port: await https.listen(host, wanted) };
  } catch (error) {
    if (httpsPort !== undefined) throw cannotListen(error, { host, port: wanted }, '--https-port');
    const standIn = await https.listen(host, 0);
    return {
      port: standIn,
      notice: `Port ${wanted} is taken, so HTTPS is on port ${standIn} until the next start. Choose a lasting one with --https-port.`,
    };
  }
}
