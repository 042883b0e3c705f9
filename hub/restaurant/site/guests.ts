import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Ration } from '#core/auth/ration.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Exchange } from '#core/http/api.ts';
import { attemptOf, once } from '#core/http/idempotency.ts';
import type { Page } from '#core/http/pages.ts';
import { encodeReply } from '#core/http/wire.ts';
import type { Server } from '#core/server.ts';
import type { Endpoint, Received, ReplyOf } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { SLUG, slugOf } from '#shared/venue-address.ts';
import { readStore } from '../settings/store.ts';
import { sitePage, type Preview } from './site-page.ts';
import type { Venues } from './venues.ts';

type VenueEndpoint = Endpoint<`/venues/:slug${string}`>;

export interface VenuePage {
  /** Its folder in `displays/site`. */
  name: string;
  /** What follows `/v/{slug}/`, in any letter case. Empty for the landing page. */
  path: string;
  /** Also served without `/v/{slug}`, for the usual venue. */
  bare?: boolean;
  preview: (db: Reader) => Promise<Preview>;
}

const VENUE_PATH = /^\/v\/([^/]*)(?:\/(.*))?$/;
const slugParam = z.object({ slug: z.string() });

/** The road for what guests read and send: no session, so the address names the restaurant. */
export class Guests {
  readonly venues: Venues;
  private readonly server: Server;
  private readonly pages = new Map<string, VenuePage>();

  constructor(server: Server, venues: Venues) {
    this.server = server;
    this.venues = venues;
    server.pages.add((path, request) => this.render(path.toLowerCase(), request));
  }

  page(page: VenuePage): void {
    this.pages.set(page.path.toLowerCase(), page);
  }

  read<E extends VenueEndpoint>(
    endpoint: E,
    query: (db: Reader, input: Received<E>, exchange: Exchange) => Promise<ReplyOf<E>>,
  ): void {
    this.server.api.direct(endpoint, async (exchange, input) =>
      this.server.database.read(await this.tenantOf(exchange.request), (db) => query(db, input, exchange)),
    );
  }

  /** One transaction, like any command, but only so many from one address. */
  form<E extends VenueEndpoint>(
    endpoint: E,
    ration: Ration,
    command: (db: Writer, input: Received<E>, request: FastifyRequest) => Promise<ReplyOf<E>>,
  ): void {
    this.server.api.direct(endpoint, async ({ request }, input) => {
      ration.take(request);
      const [tenantId, asked] = [await this.tenantOf(request), await attemptOf(request, input)];
      // Apart from the staff's keys, so that a guest can neither use one up nor learn of it.
      const attempt = asked && { ...asked, key: `guest ${asked.key}` };
      const body = await this.server.database.write(tenantId, (db) =>
        once(db, attempt, async () => encodeReply(endpoint, await command(db, input, request))),
      );
      return z.parse<E['reply']>(endpoint.reply, JSON.parse(body));
    });
  }

  /** For a route that answers something other than JSON. */
  async tenantOf({ params }: FastifyRequest): Promise<string> {
    const tenantId = await this.withSlug(slugParam.parse(params).slug.toLowerCase());
    if (!tenantId) throw new Refusal(404, 'There is no venue at this address.');
    return tenantId;
  }

  /** A page's own address, as the guest reached it. */
  urlOf({ protocol, host }: FastifyRequest, path: string): URL {
    const origin = `${protocol}://${host}`;
    return Object.assign(new URL(URL.canParse(origin) ? origin : 'http://localhost'), { pathname: path });
  }

  missing(request: FastifyRequest, path: string): Promise<Page> {
    return sitePage('missing', { title: 'Page not found' }, { url: this.urlOf(request, path), status: 404 });
  }

  private withSlug(slug: string): Promise<string | undefined> {
    return SLUG.test(slug) ? this.venues.withSlug(slug) : Promise.resolve(undefined);
  }

  private async render(path: string, request: FastifyRequest): Promise<Page | undefined> {
    const [, slug, within = ''] = VENUE_PATH.exec(path) ?? [];
    const page = this.pages.get(slug === undefined ? path.slice(1) : within);
    if (slug === undefined && !page?.bare) return undefined;
    const tenantId = await (slug === undefined ? this.venues.usual() : this.withSlug(slug));
    if (!page || !tenantId) return this.missing(request, path);
    const [preview, store] = await this.server.database.read(
      tenantId,
      async (db) => [await page.preview(db), await readStore(db)] as const,
    );
    return sitePage(page.name, preview, { url: this.urlOf(request, path), slug: slugOf(store) });
  }
}
