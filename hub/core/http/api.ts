import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { API_ROOT, checkInput, type Endpoint, type Received, type ReplyOf } from '#shared/api/endpoint.ts';
import type { Caller, Sessions } from '../auth/sessions.ts';
import type { Database } from '../db/database.ts';
import type { Reader } from '../db/reader.ts';
import type { UserRow } from '../db/tables.ts';
import type { Writer } from '../db/writer.ts';
import { attemptOf, once } from './idempotency.ts';
import { describeEndpoint } from './openapi.ts';
import { bodyFor, type Publication } from './publication.ts';
import { readUpload } from './upload.ts';
import { encodeReply, inputOf, joinLists, pathParams } from './wire.ts';

/** Who is asking, and their restaurant. */
export interface Context<Db extends Reader = Reader> {
  db: Db;
  user: UserRow;
  sessionId: string;
  screen: Caller['screen'];
  /** A manager who has approved this one command. */
  approver?: UserRow;
}

export type CommandContext = Context<Writer>;

type Operation<Db extends Reader, Input, E extends Endpoint> = (
  context: Context<Db>,
  input: Input,
) => Promise<ReplyOf<E>>;

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A file to be saved. Its name is plain ASCII. */
export interface Download {
  name: string;
  body: Readable;
}

/** What preparing a command comes to when there is nothing to write, as in a dry run. */
export class Answered<Reply> {
  readonly reply: Reply;

  constructor(reply: Reply) {
    this.reply = reply;
  }
}

/** Answers the caller as whom the call is carried out, or refuses it. */
type ActorFinder = (caller: Caller, endpoint: Endpoint) => Promise<Caller> | Caller;

/** Answers the manager whose approval a command carries, if any, or refuses it. */
type ApproverFinder = (request: FastifyRequest, caller: Caller) => Promise<UserRow | undefined> | undefined;

/** The one road: scope, schema, then for a command one transaction that holds its rows, its log and its reply. */
export class Api {
  /** Every endpoint served. */
  readonly endpoints: Endpoint[] = [];
  private readonly callers = new WeakMap<FastifyRequest, Caller>();
  private actorFor: ActorFinder = (caller) => caller;
  private approverOf: ApproverFinder = () => undefined;
  private readonly lastSteps: ((context: CommandContext) => Promise<void>)[] = [];
  private readonly app: FastifyInstance;
  private readonly database: Database;
  private readonly sessions: Sessions;

  constructor(app: FastifyInstance, database: Database, sessions: Sessions) {
    this.app = app;
    this.database = database;
    this.sessions = sessions;
  }

  /** For credentials that several people share, as a paired till's. */
  findActorsBy(finder: ActorFinder): void {
    this.actorFor = finder;
  }

  /** Runs inside the transaction of every command that a user gives. */
  endCommandsWith(step: (context: CommandContext) => Promise<void>): void {
    this.lastSteps.push(step);
  }

  findApproversBy(finder: ApproverFinder): void {
    this.approverOf = finder;
  }

  read<E extends Endpoint>(endpoint: E, query: Operation<Reader, Received<E>, E>): void {
    this.serve(endpoint, async ({ request }, input) => {
      const { tenantId, user, sessionId, screen } = this.callerOf(request);
      return encodeReply(
        endpoint,
        await this.database.read(tenantId, (db) => query({ db, user, sessionId, screen }, input)),
      );
    });
  }

  /** For a list too long to read in one go. It is sent in parts, outside any transaction, with orders served between. */
  longList<E extends Endpoint>(
    endpoint: E,
    partsOf: (db: Reader, input: Received<E>) => Promise<AsyncIterable<ReplyOf<E>>>,
  ): void {
    this.serve(endpoint, async ({ request }, input) => {
      const parts = await partsOf(this.database.reader(this.callerOf(request).tenantId), input);
      return Readable.from(joinLists(endpoint, parts), { objectMode: false });
    });
  }

  /** Read outside any transaction. Whatever can be refused must be refused before the file is answered. */
  download<E extends Endpoint>(
    endpoint: E,
    fileOf: (db: Reader, input: Received<E>) => Promise<Download> | Download,
  ): void {
    this.serve(endpoint, async ({ request, reply }, input) => {
      const { name, body } = await fileOf(this.database.reader(this.callerOf(request).tenantId), input);
      reply.header('Content-Disposition', `attachment; filename="${name}"`);
      // Fastify would read it to its end, for nobody.
      if (request.method === 'HEAD') body.destroy();
      return body;
    });
  }

  command<E extends Endpoint>(endpoint: E, command: Operation<Writer, Received<E>, E>): void {
    this.preparedCommand(endpoint, (input) => Promise.resolve(input), command);
  }

  /** For a command with slow work to do first, such as hashing a password, which must not hold the transaction. */
  preparedCommand<E extends Endpoint, Prepared>(
    endpoint: E,
    prepare: (
      input: Received<E>,
      extras: { file: Buffer; user: UserRow; tenantId: string },
    ) => Promise<Prepared | Answered<ReplyOf<E>>>,
    command: Operation<Writer, Prepared, E>,
  ): void {
    this.serve(endpoint, async ({ request }, input) => {
      const { tenantId, user, sessionId, screen } = this.callerOf(request);
      const file = endpoint.upload ? await readUpload(request, endpoint.upload) : Buffer.alloc(0);
      const attempt = await attemptOf(request, input, file);
      const approver = await this.approverOf(request, this.callerOf(request));
      const prepared = await prepare(input, { file, user, tenantId });
      if (prepared instanceof Answered) return encodeReply(endpoint, prepared.reply);
      return this.database.write(tenantId, (db) =>
        once(db, attempt, async () => {
          const context = { db, user, sessionId, screen, approver };
          const reply = await command(context, prepared);
          for (const step of this.lastSteps) await step(context);
          return encodeReply(endpoint, reply);
        }),
      );
    });
  }

  /** For the few calls that come before any restaurant is known, or that handle the cookie themselves. */
  direct<E extends Endpoint>(
    endpoint: E,
    answer: (exchange: Exchange, input: Received<E>) => Promise<ReplyOf<E>>,
  ): void {
    this.serve(endpoint, async (exchange, input) => encodeReply(endpoint, await answer(exchange, input)));
  }

  /** For a public reply that many ask for again and again, and that seldom changes. */
  published<E extends Endpoint>(endpoint: E, find: (input: Received<E>) => Promise<Publication>): void {
    this.serve(endpoint, async ({ request, reply }, input) => bodyFor(await find(input), request, reply));
  }

  /** Undefined where the route is public, or is no endpoint. */
  findCaller(request: FastifyRequest): Caller | undefined {
    return this.callers.get(request);
  }

  callerOf(request: FastifyRequest): Caller {
    const caller = this.findCaller(request);
    if (!caller) throw new Error(`${request.url} is public, so it has no caller`);
    return caller;
  }

  private serve<E extends Endpoint>(
    endpoint: E,
    answer: (exchange: Exchange, input: Received<E>) => Promise<string | Buffer | Readable>,
  ): void {
    this.endpoints.push(endpoint);
    let schema: z.ZodType<object> | undefined;
    const type = (endpoint.download ?? 'application/json').replace(/(json|csv)$/, '$1; charset=utf-8');
    this.app.route({
      method: endpoint.method,
      url: API_ROOT + endpoint.path,
      config: {
        access: endpoint.access,
        swaggerTransform: ({ url }) => ({ url, schema: describeEndpoint(endpoint) }),
      },
      // Before the body is read: a stranger learns nothing from it, and costs nothing.
      onRequest: async (request) => {
        if (endpoint.access === 'public') return;
        const caller = await this.sessions.admit(request, endpoint.access, endpoint);
        this.callers.set(request, await this.actorFor(caller, endpoint));
      },
      handler: async (request, reply) => {
        // Compiled at first use, so that a route nobody calls takes no memory for it.
        schema ??= z.compile(endpoint.input);
        const given = checkInput(schema, inputOf(endpoint, request));
        // The router has matched exactly the parameters that the path's type names.
        const input = { ...given, ...pathParams.parse({ ...(request.params as object) }) } as Received<E>;
        const body = await answer({ request, reply }, input);
        if (!reply.hasHeader('ETag')) reply.header('Cache-Control', 'no-store');
        return reply.type(type).send(body);
      },
    });
  }
}
