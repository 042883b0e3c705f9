import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';

const foundPrinter = z.object({
  name: z.string().nullable().describe('What it calls itself. A scan learns no names'),
  host: z.string(),
  port: z.number(),
  addedAs: z.array(z.string()).describe("The titles of the restaurant's printers at that address"),
});

const nearbyPrinters = z.object({
  network: z
    .enum(['connected', 'disconnected', 'loopback'])
    .describe('A hub that listens on loopback alone looks for nothing'),
  ranges: z.array(z.object({ first: z.string(), last: z.string() })).describe('What a scan would cover'),
  printers: z.array(foundPrinter),
});

export type FoundPrinter = z.output<typeof foundPrinter>;
export type NearbyPrinters = z.output<typeof nearbyPrinters>;

export const findPrintersApi = {
  nearby: endpoint({
    method: 'GET',
    path: '/printers/nearby',
    summary: 'The printers that advertise themselves by mDNS. It listens for about two seconds',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: nearbyPrinters,
  }),
  scan: endpoint({
    method: 'POST',
    path: '/printers/scan',
    summary:
      "Try port 9100 across the hub's own private subnet, sending nothing. Added printers are left alone",
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: z.array(foundPrinter),
  }),
};
