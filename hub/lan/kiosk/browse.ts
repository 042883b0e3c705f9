import { networkInterfaces } from 'node:os';
import { Bonjour } from 'bonjour-service';
import * as z from 'zod';
import type { Place } from './pinned-agent.ts';

const advert = z.object({
  // The sender's address. Those in the records may be out of date, or link-local.
  referer: z.object({ address: z.ipv4() }),
  txt: z.object({ id: z.string(), https: z.coerce.number().int().min(1).max(65_535) }),
});

export function ownAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap(
    (addresses = []) =>
      addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? [],
  );
}

/**
 * Asks once, on every network this computer has now, and reports each answer until the returned function is
 * called. Anyone can claim any id here.
 */
export function browse(onHeard: (claimedId: string, place: Place) => void): () => void {
  const listeners = ownAddresses().map((address) => {
    // Naming the interface also gets the question out where there is no default route.
    const options = { type: 'udp4', interface: address, bind: '0.0.0.0' };
    const bonjour = new Bonjour(options);
    const browser = bonjour.find({ type: 'servery' }, (service) => {
      // The browser reports a name once, so an impostor that answered first would hide the real hub.
      browser.services.length = 0;
      const heard = advert.safeParse(service).data;
      if (heard) onHeard(heard.txt.id, { address: heard.referer.address, port: heard.txt.https });
    });
    return bonjour;
  });
  return () => {
    for (const bonjour of listeners) bonjour.destroy();
  };
}
