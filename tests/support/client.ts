import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Tests read the wire as an outside program would, with no help from the product's own schemas. */
export type Json = ReturnType<typeof JSON.parse>;

export interface Answer {
  status: number;
  body: Json;
  headers: Headers;
}

/** A socket that keeps what it is sent. */
export class Listener {
  readonly messages: Json[] = [];
  readonly socket: WebSocket;
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private read = 0;

  constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('message', (data: Buffer) => this.messages.push(JSON.parse(data.toString())));
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  /** The next unread message of this type, skipping others. */
  async next(type: string): Promise<Json> {
    for (;;) {
      while (this.read < this.messages.length) {
        const message = this.messages[this.read++];
        if (message.type === type) return message;
      }
      await once(this.socket, 'message');
    }
  }
}

/** One signed-in device. `get`, `post` and `delete` answer the body and throw on a refusal; `try` answers either. */
export class Client {
  cookie = '';
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  /** A string or FormData body is sent as it is. */
  async try(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    const isForm = body instanceof FormData;
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        cookie: this.cookie,
        // A kept connection would outlive a hub that the test restarts.
        connection: 'close',
        ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
        ...headers,
      },
      ...(body !== undefined && { body: isForm || typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return { status: response.status, body: await response.json(), headers: response.headers };
  }

  get(path: string) {
    return this.must('GET', path);
  }

  post(path: string, body: unknown = {}, headers?: Record<string, string>) {
    return this.must('POST', path, body, headers);
  }

  delete(path: string) {
    return this.must('DELETE', path);
  }

  /** Rejects, naming the HTTP status, if the socket is refused. */
  async listen(query = '', headers: Record<string, string> = {}) {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/v1/live${query}`, {
      headers: { cookie: this.cookie, ...headers },
    });
    const listener = new Listener(socket);
    await once(socket, 'message');
    // A test may stop the server under it.
    socket.on('error', () => undefined);
    return listener;
  }

  private async must(
    method: string,
    path: string,
    body?: unknown,
    headers?: Record<string, string>,
  ): Promise<Json> {
    const answer = await this.try(method, path, body, headers);
    if (answer.status !== 200)
      throw new Error(`${method} ${path} gave ${answer.status}: ${answer.body.message}`);
    return answer.body;
  }
}
