import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Server } from 'node:net';
import { StartupError } from './startup-error.js';

export interface Address {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
}

/** Gives the port in use. A failure names the `setting` that chose the address. */
export async function listen(server: Server, { host, port }: Address, setting: string): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw StartupError.because(`${setting} ${port} cannot be used on ${host}, so choose another`, error);
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Gives `undefined` as soon as the body is known to be too large. */
export function readBody(incoming: IncomingMessage, maxBytes: number): Promise<Buffer<ArrayBuffer> | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(incoming.headers['content-length']) > maxBytes) return resolve(undefined);
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else resolve(undefined);
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}
