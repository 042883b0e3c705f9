import { finished } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import type { Upload } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

// What a form adds around its file.
const WRAPPING_BYTES = 64 * 1024;
const LONGEST_DISCARD_MS = 2000;

/** Many clients hear no reply until they have sent everything, and would see only a broken connection. */
async function discardRest({ raw }: FastifyRequest): Promise<void> {
  const signal = AbortSignal.timeout(LONGEST_DISCARD_MS);
  await finished(raw.unpipe().resume(), { signal }).catch(() => undefined);
}

export async function readUpload(
  request: FastifyRequest,
  { field, what, maxBytes }: Upload,
): Promise<Buffer> {
  const missing = new Refusal(400, `Send the file as multipart form data, in a field named "${field}".`);
  const tooLarge = new Refusal(413, `${what} can be at most ${maxBytes / 1024 / 1024} MB.`);
  try {
    if (Number(request.headers['content-length']) > maxBytes + WRAPPING_BYTES) throw tooLarge;
    const part = await request.file({ limits: { fileSize: maxBytes, files: 1 } });
    if (part?.fieldname !== field) throw missing;
    const bytes = await part.toBuffer();
    // `toBuffer` misses a cut that falls exactly between two chunks.
    if (part.file.truncated) throw tooLarge;
    return bytes;
  } catch (error) {
    await discardRest(request);
    const { RequestFileTooLargeError } = request.server.multipartErrors;
    throw error === tooLarge || error instanceof RequestFileTooLargeError ? tooLarge : missing;
  }
}
