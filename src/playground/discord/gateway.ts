import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { GatewayCloseCodes, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { APPLICATION_ID, BOT_USER } from './ids.js';

const REPLAYABLE_EVENTS = 100;

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({
      token: z.string(),
      intents: z.int(),
      shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
    }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

export interface Sharding {
  /** The number of shards to recommend. */
  shards?: number;
  /** How many may log in within five seconds. Most bots get 1; the default spares tests the wait. */
  shardsAtOnce?: number;
}

export interface Session {
  id: string;
  shard: [id: number, count: number];
  intents: number;
  socket: WebSocket;
  sequence: number;
  recent: string[];
}

function readFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function dispatch(session: Session, event: string, data: object): void {
  const text = JSON.stringify({ op: Op.Dispatch, s: ++session.sequence, t: event, d: data });
  if (session.recent.push(text) > REPLAYABLE_EVENTS) session.recent.shift();
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(text);
}

/** Discord's gateway. A session outlives its socket, so that the bot can resume and be sent what it missed. */
export class Gateway extends EventEmitter<{ ready: [Session]; resumed: [Session] }> {
  readonly sessions = new Set<Session>();

  constructor(
    readonly url: string,
    readonly token: string,
    private readonly sharding: Sharding,
  ) {
    super();
  }

  /** What a bot is told before it connects. */
  describe(): object {
    const { shards = 1, shardsAtOnce = 16 } = this.sharding;
    const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: shardsAtOnce };
    return { url: this.url, shards, session_start_limit };
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => this.receive(socket, String(data)));
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** Sends an interaction to every session of its guild's shard. Direct messages go to shard 0. */
  deliver(interaction: object, guildId = '0'): void {
    for (const session of this.sessions) {
      const [shard, count] = session.shard;
      const isOurs = Number((BigInt(guildId) >> 22n) % BigInt(count)) === shard;
      if (isOurs) dispatch(session, 'INTERACTION_CREATE', interaction);
    }
  }

  private receive(socket: WebSocket, text: string): void {
    const received = readFrame(text);
    if (!received) socket.close(GatewayCloseCodes.DecodeError);
    else if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if ('d' in received && received.d.token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (received.op === Op.Identify) this.identify(socket, received.d.shard, received.d.intents);
    else if (received.op === Op.Resume) this.resume(socket, received.d.session_id, received.d.seq);
  }

  private identify(socket: WebSocket, shard: Session['shard'], intents: number): void {
    if (shard[0] >= shard[1]) {
      socket.close(GatewayCloseCodes.InvalidShard);
      return;
    }
    for (const old of this.sessions) {
      if (old.socket.readyState === socket.CLOSED && old.shard[0] === shard[0]) this.sessions.delete(old);
    }
    const session: Session = { id: randomUUID(), shard, intents, socket, sequence: 0, recent: [] };
    this.sessions.add(session);
    dispatch(session, 'READY', {
      v: 10,
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: APPLICATION_ID, flags: 0 },
      user: BOT_USER,
      guilds: [],
    });
    this.emit('ready', session);
  }

  private resume(socket: WebSocket, id: string, seen: number): void {
    const session = [...this.sessions].find((candidate) => candidate.id === id);
    if (!session || session.sequence - seen > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const missed of session.recent.slice(session.recent.length - (session.sequence - seen))) socket.send(missed);
    dispatch(session, 'RESUMED', {});
    this.emit('resumed', session);
  }
}
