import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

/** One direction of the line. It carries one packet at a time, so busy connections take turns. */
function createLine({ roundTripMs, bitsPerSecond }) {
  let freeAt = 0;
  const afterDelay = (arrive) => setTimeout(arrive, roundTripMs / 2);
  return async (from, to) => {
    try {
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        for (let at = 0; at < chunk.length; at += PACKET_BYTES) {
          const packet = chunk.subarray(at, at + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond;
          // A timer cannot wait for less than a millisecond.
          if (freeAt > performance.now() + 1) await sleep(freeAt - performance.now());
          afterDelay(() => to.write(packet));
        }
      }
      afterDelay(() => to.end());
    } catch {
      afterDelay(() => to.destroy());
    }
  };
}

/**
 * A slow line between the bot and the stand-in: relays on loopback that delay and meter every byte. `roundTripMs` is there
 * and back. `bitsPerSecond` is shared by all connections, and holds both ways unless `bitsPerSecondToBot` is given.
 */
export function createNetwork(options) {
  const toDiscord = createLine(options);
  const toBot = createLine({ ...options, bitsPerSecond: options.bitsPerSecondToBot ?? options.bitsPerSecond });
  const relays = [];
  const sockets = new Set();

  return {
    /** For the stand-in's option of this name. */
    async relay(to, port) {
      const [there, back] = to === 'discord' ? [toDiscord, toBot] : [toBot, toDiscord];
      const socketOptions = { allowHalfOpen: true, noDelay: true };
      const relay = createServer(socketOptions, (client) => {
        const server = connect({ ...socketOptions, host: '127.0.0.1', port });
        for (const socket of [client, server]) {
          sockets.add(socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket)));
        }
        void there(client, server);
        void back(server, client);
      });
      relays.push(relay);
      await once(relay.listen(0, '127.0.0.1'), 'listening');
      return relay.address().port;
    },
    stop() {
      for (const relay of relays) relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
