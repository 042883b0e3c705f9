import type { FastifyRequest } from 'fastify';
import type { Upload } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

// What a form adds around its file.
const WRAPPING_BYTES = 64 * 1024;

export async function readUpload(
  request: FastifyRequest,
  { field, what, maxBytes }: Upload,
): Promise<Buffer> {
  const missing = new Refusal(400, `Send the file as multipart form data, in a field named "${field}".`);
  const tooLarge = new Refusal(413, `${what} can be at most ${maxBytes / 1024 / 1024} MB.`);
  if (Number(request.headers['content-length']) > maxBytes + WRAPPING_BYTES) throw tooLarge;
  const refuse = (error: unknown): never => {
    throw error instanceof request.server.multipartErrors.RequestFileTooLargeError ? tooLarge : missing;
  };

  const part = await request.file({ limits: { fileSize: maxBytes, files: 1 } }).catch(refuse);
  if (part?.fieldname !== field) throw missing;
  const bytes = await part.toBuffer().catch(refuse);
  // `toBuffer` misses a cut that falls exactly between two chunks.
  if (part.file.truncated) throw tooLarge;
  return bytes;
}
