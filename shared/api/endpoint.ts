import * as z from 'zod';
import type { Access } from '#shared/access/scopes.ts';
import { Refusal } from '#shared/refusal.ts';

/** Names the restaurant that a call is meant for. With another's session, the answer is 401. */
export const RESTAURANT_HEADER = 'servery-restaurant';

export const API_ROOT = '/api/v1';

/** One call of the API, described once. The server's route, the screens' client and OpenAPI all come from it. */
export interface Endpoint<
  Path extends string = string,
  Input extends z.ZodType<object> = z.ZodType<object>,
  Reply extends z.ZodType = z.ZodType,
> {
  method: 'GET' | 'POST' | 'DELETE';
  path: Path;
  summary: string;
  access: Access;
  /** The query of a GET, else the JSON body. */
  input: Input;
  reply: Reply;
  /** A file that is sent in place of a JSON body. The input is then the query. */
  upload?: Upload;
  /** The type of a file that is answered in place of JSON. */
  download?: string;
}

export interface Upload {
  /** Of the multipart form. */
  field: string;
  /** As a refusal names it. */
  what: string;
  maxBytes: number;
}

export type PathParams<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Record<Name, string> & PathParams<Tail>
    : Record<Rest, string>
  : object;

/** What a caller sends: the path's parameters and the input, in one object. */
export type Sent<E extends Endpoint> = PathParams<E['path']> & z.input<E['input']>;
/** The same once checked, as the server's operation gets it. */
export type Received<E extends Endpoint> = PathParams<E['path']> & z.output<E['input']>;
export type ReplyOf<E extends Endpoint> = z.output<E['reply']>;

export const nothing: z.ZodType<object, object> = z.object({}, 'The request body must be a JSON object.');
export const done = z.object({ message: z.string() });
export const added = z.object({ message: z.string(), id: z.string() });

export type Done = z.output<typeof done>;
export type Added = z.output<typeof added>;

export function endpoint<const Path extends string, Input extends z.ZodType<object>, Reply extends z.ZodType>(
  description: Endpoint<Path, Input, Reply>,
): Endpoint<Path, Input, Reply> {
  return description;
}

export function download<const Path extends string, Input extends z.ZodType<object>>(
  description: Pick<Endpoint<Path, Input>, 'path' | 'summary' | 'access' | 'input' | 'download'>,
): Endpoint<Path, Input, z.ZodNever> {
  return { method: 'GET', reply: z.never(), download: 'text/csv', ...description };
}

// Runs only for problems that have no wording of their own.
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const wording = z.config().localeError?.(issue);
  const field = issue.path?.length ? z.core.toDotPath(issue.path) : 'The request';
  return `${field}: ${typeof wording === 'string' ? wording : (wording?.message ?? 'Invalid input')}`;
};

/** Checks outside input, or refuses it with the first problem. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: nameTheField });
  if (result.success) return result.data;
  throw new Refusal(400, result.error.issues[0]?.message ?? 'Invalid request!');
}
