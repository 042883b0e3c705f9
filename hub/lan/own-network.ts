import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import { connectDirectly, isPublic, type Reach } from '#restaurant/webhooks/reach.ts';

// Carrier-grade addresses are what VPNs such as Tailscale hand out.
const NEARBY = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];

/** A hub's webhooks may go to the internet, to the restaurant's network, and to its own computer. */
export const ownNetworkToo: Reach = {
  allows: (address) =>
    isPublic(address) || (ipaddr.isValid(address) && NEARBY.includes(ipaddr.parse(address).range())),
  refusal: "This address is neither on the internet nor on the restaurant's network.",
  // The system's resolver, which also knows `.local` names.
  resolve: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
  connect: connectDirectly,
};
