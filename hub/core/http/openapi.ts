import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import * as z from 'zod';
import type { Access } from '#shared/access/scopes.ts';
import { API_ROOT, done, type Endpoint } from '#shared/api/endpoint.ts';
import { VERSION } from '../package-root.ts';

/** A schema's input side is what travels, in requests and replies alike. */
export function wireSchema(schema: z.ZodType): object {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

export function describeAccess(access: Access): FastifySchema {
  if (access === 'public') return { description: 'Needs no session.', security: [] };
  if (access.length === 0) return { description: 'The admin only.', security: [{ session: [] }] };
  const description = access === 'signedIn' ? 'Any signed-in user.' : `Needs one of: ${access.join(', ')}.`;
  return { description, security: [{ session: [] }] };
}

function describeInput({ method, input, upload }: Endpoint): FastifySchema {
  if (method === 'GET') return { querystring: wireSchema(input) };
  const headers = { type: 'object', properties: { 'Idempotency-Key': { type: 'string', maxLength: 255 } } };
  if (method === 'DELETE') return { headers };
  if (!upload) return { headers, body: wireSchema(input) };
  const body = {
    type: 'object',
    required: [upload.field],
    properties: { [upload.field]: { type: 'string', format: 'binary' } },
  };
  return { headers, body, querystring: wireSchema(input), consumes: ['multipart/form-data'] };
}

function describeReply({ reply, download }: Endpoint): object {
  if (!download) return { description: 'Done', ...wireSchema(reply) };
  return { description: 'A file', content: { [download]: { schema: { type: 'string', format: 'binary' } } } };
}

export function describeEndpoint(endpoint: Endpoint): FastifySchema {
  return {
    summary: endpoint.summary,
    tags: endpoint.path.split('/').slice(1, 2),
    ...describeAccess(endpoint.access),
    ...describeInput(endpoint),
    response: {
      200: describeReply(endpoint),
      '4xx': { description: 'Refused, with the cause. Nothing was changed.', ...wireSchema(done) },
    },
  };
}

export async function serveOpenApi(app: FastifyInstance, cookieName: string): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Servery', version: VERSION },
      components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: cookieName } } },
    },
  });
  const schema = { summary: 'This description', ...describeAccess('public') };
  app.get(`${API_ROOT}/openapi.json`, { schema, config: { access: 'public' } }, () => app.swagger());
}
