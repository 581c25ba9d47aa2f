import { generateKeyPairSync, sign } from 'node:crypto';
import { Agent, type IncomingMessage, request } from 'node:http';
import { LOOPBACK } from './loopback.js';

/** Gives the port at which the other side reaches a server. It can put a slow line between the bot and Discord. */
export type Relay = (to: 'discord' | 'bot', port: number) => Promise<number>;

interface SignedRequest {
  headers: Record<string, string>;
  body: string;
}

/** Discord's side of an interactions endpoint: it signs each interaction, and posts it to a port on this machine. */
export class Endpoint {
  /** What the application's settings say. While it is set, no interaction goes over the gateway. */
  url: string | undefined;
  private route = '';
  private readonly keys = generateKeyPairSync('ed25519');
  // With a timeout, the agent drops an idle connection before the server says that it will.
  private readonly agent = new Agent({ keepAlive: true, timeout: 60_000 });

  constructor(private readonly relay: Relay) {}

  /** The application's `verify_key`: the last 32 bytes of the public key. */
  get verifyKey(): string {
    return this.keys.publicKey.export({ format: 'der', type: 'spki' }).subarray(-32).toString('hex');
  }

  /** Sets the endpoint's URL, as an operator does in the Developer Portal. */
  async pointAt(port: number): Promise<void> {
    this.route = `http://${LOOPBACK}:${await this.relay('bot', port)}/interactions`;
    this.url = `http://${LOOPBACK}:${port}/interactions`;
  }

  sign(payload: unknown, now = Date.now()): SignedRequest {
    const [timestamp, body] = [String(Math.floor(now / 1000)), JSON.stringify(payload)];
    const signature = sign(null, Buffer.from(timestamp + body), this.keys.privateKey).toString('hex');
    return {
      headers: {
        'content-type': 'application/json',
        'x-signature-ed25519': signature,
        'x-signature-timestamp': timestamp,
      },
      body,
    };
  }

  post({ headers, body }: SignedRequest): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      request(this.route, { method: 'POST', headers, agent: this.agent }, resolve).on('error', reject).end(body);
    });
  }

  stop(): void {
    this.agent.destroy();
  }
}
