import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';

export const LOOPBACK = '127.0.0.1';

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}

/** False for what another site can make a browser send: its own Origin, or its own name pointed at this machine. */
export function isLocalRequest({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
