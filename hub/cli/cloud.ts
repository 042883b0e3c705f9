import { Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';
import type { LogLevel } from '#cloud/operations/log.ts';
import { withListenOptions, type ListenOptions } from './listen.ts';
import { withSupportOptions, type SupportOptions } from './support.ts';

export interface CloudCommandOptions extends ListenOptions, SupportOptions {
  data: string;
  publicUrl?: string;
  trustProxy?: string[];
  venue?: string;
  logLevel: LogLevel;
}

// Any user of a machine can read a command line, so no secret is an option.
const ENVIRONMENT = `
Environment:
  DATABASE_URL   a PostgreSQL database, which several nodes may share; without it, SQLite in --data
  DATABASE_POOL_SIZE
                 how many connections this node may use for requests (default: 20)
  METRICS_TOKEN  the bearer token for /metrics, which is off without one
  STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET
                 both, to sell subscriptions; with neither, billing is off
  STRIPE_PRICE_LOOKUP_KEY
                 the lookup key of the price on sale (default: servery_monthly)
  SMTP_URL       the mail server, as smtps://user:password@host:465; without it, mail is only logged
  MAIL_FROM      the sender of mail, as Servery <no-reply@example.com>`;

function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('A public address looks like https://cloud.example.com, with no path.');
}

function parseProxies(text: string): string[] {
  const range = z.union([z.cidrv4(), z.cidrv6()]).refine((cidr) => !cidr.endsWith('/0'));
  const proxy = z.union([z.ipv4(), z.ipv6(), range, z.enum(['loopback', 'uniquelocal'])]);
  const proxies = z.array(proxy).safeParse(text.split(/\s*,\s*/));
  if (proxies.success) return proxies.data;
  throw new InvalidArgumentError(
    'List addresses, ranges such as 10.0.0.0/24, loopback or uniquelocal, with commas between.',
  );
}

export function cloudCommand(): Command {
  const cloud = new Command('cloud')
    .description('Run a node of the cloud, which serves many restaurants.')
    .option('--data <folder>', 'where the data is kept when there is no DATABASE_URL', 'cloud-data')
    .option('--public-url <url>', 'where browsers and hubs reach the cloud', parsePublicUrl)
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded headers are believed', parseProxies)
    .option('--venue <slug>', 'the venue that /Booking, /yoga and /ComingSoon belong to', (slug) =>
      slug.toLowerCase(),
    )
    .addOption(
      new Option('--log-level <level>', 'info logs every request')
        .choices(['error', 'warn', 'info'])
        .default('info'),
    )
    .addHelpText('after', ENVIRONMENT);
  return withListenOptions(withSupportOptions(cloud), { host: '127.0.0.1', port: 4410 }).action(
    async (options: CloudCommandOptions) => {
      // Loaded here, so that a hub carries none of it.
      const { runCloud } = await import('./cloud/run-cloud.ts');
      await runCloud(options);
    },
  );
}
