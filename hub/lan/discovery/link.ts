import type { RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { Server as Responder } from 'bonjour-service/dist/lib/mdns-server.js';
import ipaddr from 'ipaddr.js';
import type { MulticastDNS, Options, QueryPacket } from 'multicast-dns';
import type { LanAddress } from '../addresses.ts';
import { goodbyesFor, onlyIpv4Record, type OwnRecord } from './records.ts';

const MDNS_PORT = 5353;
const ONE_SHOT_TTL_S = 10;

/**
 * Multicast DNS through one address. A socket tied to its interface needs no route, and each network hears only the
 * address that is good on it. The port is shared with Avahi and the like.
 */
export class Link {
  readonly lan: LanAddress;
  readonly mdns: MulticastDNS;
  /** Its interface was removed. One that has come back with the same address needs a new socket. */
  isBroken = false;
  private readonly responder: Responder;
  private records: OwnRecord[] = [];
  private isAnswering = false;

  private constructor(lan: LanAddress) {
    // The library hands these on to multicast-dns, although its types do not say so.
    const options: object = { interface: lan.address, bind: '0.0.0.0' } satisfies Options;
    this.lan = lan;
    this.responder = new Responder(options, this.sent);
    this.mdns = this.responder.mdns as MulticastDNS;
    this.mdns.on('error', this.sent).on('query', (query, from) => this.answerForHost(query, from));
  }

  static async open(lan: LanAddress): Promise<Link> {
    const link = new Link(lan);
    try {
      await once(link.mdns, 'ready');
      return link;
    } catch (error) {
      await link.close();
      throw error;
    }
  }

  /** Any other packet that could not be sent is as good as lost on the way, which the protocol allows for. */
  readonly sent = (error: NodeJS.ErrnoException | null): void => {
    if (error?.code === 'ENODEV') this.isBroken = true;
  };

  /** In place of those it answered with before. */
  answerWith(records: OwnRecord[]): void {
    this.fallSilent();
    this.records = records;
    this.responder.register(records);
    this.isAnswering = true;
  }

  fallSilent(): void {
    this.responder.unregister(this.records);
    this.isAnswering = false;
  }

  announce(): void {
    this.mdns.respond(this.records, this.sent);
  }

  async sayGoodbye(): Promise<void> {
    const goodbyes = goodbyesFor(this.records);
    this.answerWith([]);
    if (goodbyes.length > 0) await new Promise((resolve) => this.mdns.respond(goodbyes, resolve));
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.mdns.destroy(resolve));
  }

  /** What the library leaves unanswered. */
  private answerForHost({ id, questions }: QueryPacket, from: RemoteInfo): void {
    const own = this.records.find(({ type }) => type === 'A');
    const question = own && questions.find(({ name }) => name.toLowerCase() === own.name);
    if (!own || !question || !this.isAnswering) return;
    if (from.port === MDNS_PORT) {
      if (questions.some(({ name, type }) => type === 'AAAA' && name === question.name))
        this.mdns.respond([onlyIpv4Record(own.name)], this.sent);
    } else if (ipaddr.IPv4.parse(from.address).match(ipaddr.IPv4.parseCIDR(this.lan.cidr))) {
      // Android asks as of an ordinary DNS server, and hears only a reply sent straight back (RFC 6762, 6.7).
      const answers = question.type === 'A' ? [{ ...own, ttl: ONE_SHOT_TTL_S, flush: false }] : [];
      this.mdns.respond({ id, questions: [question], answers }, from, this.sent);
    }
  }
}
