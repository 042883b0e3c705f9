import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#shared/api/fields.ts';
import { Refusal } from '#shared/refusal.ts';

export async function readUpload(request: FastifyRequest, field: string): Promise<Buffer> {
  const missing = new Refusal(400, `Send the file as multipart form data, in a field named "${field}".`);
  const tooLarge = new Refusal(413, `A photo can be at most ${LIMITS.photoBytes / 1024 / 1024} MB.`);
  const refuse = (error: unknown): never => {
    throw error instanceof request.server.multipartErrors.RequestFileTooLargeError ? tooLarge : missing;
  };

  const part = await request.file({ limits: { fileSize: LIMITS.photoBytes, files: 1 } }).catch(refuse);
  if (part?.fieldname !== field) throw missing;
  const bytes = await part.toBuffer().catch(refuse);
  // `toBuffer` misses a cut that falls exactly between two chunks.
  if (part.file.truncated) throw tooLarge;
  return bytes;
}
