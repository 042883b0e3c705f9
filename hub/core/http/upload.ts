import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#shared/api/fields.ts';
import { Refusal } from '#shared/refusal.ts';

export async function readUpload(request: FastifyRequest, field: string): Promise<Buffer> {
  const missing = new Refusal(400, `Send the file as multipart form data, in a field named "${field}".`);
  try {
    const part = await request.file({ limits: { fileSize: LIMITS.photoBytes, files: 1 } });
    if (part?.fieldname !== field) throw missing;
    return await part.toBuffer();
  } catch (error) {
    if (!(error instanceof request.server.multipartErrors.RequestFileTooLargeError)) throw missing;
    throw new Refusal(413, `A photo can be at most ${LIMITS.photoBytes / 1024 / 1024} MB.`);
  }
}
