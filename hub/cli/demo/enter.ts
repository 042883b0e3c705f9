import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Server } from '#core/server.ts';
import { demoApi } from '#shared/api/demo.ts';
import { Refusal } from '#shared/refusal.ts';
import { OWNER } from './open-restaurant.ts';

export const PAGE = { schema: { hide: true }, config: { access: 'public' } } as const;

export async function signInAsOwner(
  { database, sessions }: Server,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const [owner] = await database.directory.usersNamed(OWNER.username, 1);
  if (!owner) throw new Refusal(409, 'The sample restaurant is not open.');
  await sessions.start(owner, request, reply);
}

/** Lets anyone in as the owner, at the demo's hub or its cloud. */
export function serveEntrance(server: Server): void {
  server.api.direct(demoApi.enter, async ({ request, reply }) => {
    await signInAsOwner(server, request, reply);
    return { message: 'Welcome to the sample restaurant.' };
  });
}
