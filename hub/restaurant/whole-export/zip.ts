import { addAbortSignal, PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import yazl from 'yazl';

export interface ZippedFile {
  path: string;
  /** Not read before its turn. */
  content: AsyncIterable<string | Buffer> | Iterable<string | Buffer>;
  /** False for what is packed already, as a photo is. */
  compress?: boolean;
}

/** A caller who takes nothing for this long has gone without saying so. */
const PATIENCE_MS = 5 * 60_000;

/**
 * Read as fast as it is taken, one file at a time, and no further once it is destroyed.
 * A failure destroys it before the zip's directory is written, so no program opens the rest as whole.
 */
export function zipOf(filesUntil: (closed: AbortSignal) => AsyncIterable<ZippedFile>): Readable {
  const zip = new yazl.ZipFile();
  const body = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error): void => void body.destroy(error);
  const closed = new AbortController();
  const stalled = setTimeout(() => fail(new Error('The download stalled')), PATIENCE_MS).unref();
  zip.on('error', fail);
  zip.outputStream.on('data', () => stalled.refresh());
  body.once('close', () => {
    clearTimeout(stalled);
    closed.abort();
  });

  async function pack(): Promise<void> {
    for await (const { path, content, compress = true } of filesUntil(closed.signal)) {
      const source = addAbortSignal(closed.signal, Readable.from(content, { objectMode: false }));
      zip.addReadStream(source, path, { compress });
      await finished(source);
    }
    zip.end();
  }
  pack().catch(fail);
  return body;
}
