import { call } from '#kit/api/call.ts';
import type { RequestOptions } from '#kit/api/request.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';

interface UploadOptions extends Pick<RequestOptions, 'idempotencyKey' | 'timeoutMs'> {
  /** The share of the file that has left this browser, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** For a reply that is no longer wanted. */
  signal?: AbortSignal;
}

/** Stands in for `fetch`, which cannot say how much it has sent. */
function post(
  url: string,
  init: RequestInit,
  form: FormData,
  { onProgress, signal }: UploadOptions,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open(init.method ?? 'POST', url);
    new Headers(init.headers).forEach((value, name) => sending.setRequestHeader(name, value));
    sending.upload.addEventListener('progress', ({ loaded, total }) => onProgress?.(loaded / (total || 1)));
    sending.addEventListener('loadend', () => {
      if (sending.status === 0) reject(new Error('No answer came.'));
      else resolve(new Response(sending.responseText, { status: sending.status }));
    });
    for (const stop of [init.signal, signal]) stop?.addEventListener('abort', () => sending.abort());
    sending.send(form);
  });
}

/** As `call`, for an endpoint that takes a file. */
export function upload<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E>,
  file: Blob,
  options: UploadOptions = {},
): Promise<ReplyOf<E>> {
  const form = new FormData();
  form.set(endpoint.upload?.field ?? 'file', file);
  return call(endpoint, sent, { ...options, send: (url, init) => post(url, init, form, options) });
}
