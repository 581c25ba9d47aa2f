import { generateKeyPairSync, sign } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Discord's side of an interactions endpoint: it signs each interaction, and posts it to a port on this machine. */
export class Endpoint {
  #discord;
  #relay;
  #route = '';
  #keys = generateKeyPairSync('ed25519');
  // With a timeout, the agent drops an idle connection before the server says that it will.
  #agent = new Agent({ keepAlive: true, timeout: 60_000 });

  /** `relay` can put a slow line before the bot: see network.mjs. */
  constructor(discord, relay = async (_to, port) => port) {
    this.#discord = discord;
    this.#relay = relay;
    const publicKey = this.#keys.publicKey.export({ format: 'der', type: 'spki' });
    discord.rest.application.verify_key = publicKey.subarray(-32).toString('hex');
  }

  get url() {
    return this.#discord.rest.application.interactions_endpoint_url;
  }

  /** Sets the endpoint's URL, as an operator does in the Developer Portal. No interaction then goes over the gateway. */
  async pointAt(port) {
    const discord = this.#discord;
    this.#route = `http://127.0.0.1:${await this.#relay('bot', port)}/interactions`;
    discord.rest.application.interactions_endpoint_url = `http://127.0.0.1:${port}/interactions`;
    discord.deliver = (interaction) => {
      this.#deliver(interaction).catch((error) => discord.interactions.fail(interaction.token, error));
    };
  }

  sign(payload, now = Date.now()) {
    const [timestamp, body] = [String(Math.floor(now / 1000)), JSON.stringify(payload)];
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey).toString('hex');
    return {
      headers: {
        'content-type': 'application/json',
        'x-signature-ed25519': signature,
        'x-signature-timestamp': timestamp,
      },
      body,
    };
  }

  post({ headers, body }) {
    return new Promise((resolve, reject) => {
      request(this.#route, { method: 'POST', headers, agent: this.#agent }, resolve).on('error', reject).end(body);
    });
  }

  stop() {
    this.#agent.destroy();
  }

  /** The bot answers with its first response, or with 202 if that goes to the callback route. */
  async #deliver(interaction) {
    const response = await this.post(this.sign(interaction));
    if (response.statusCode !== 200) {
      response.resume();
      if (response.statusCode === 202) return;
      throw new Error(`The endpoint answered ${response.statusCode}`);
    }
    const sent = { json: await json(response), uploads: [] };
    try {
      this.#discord.interactions.callback(interaction.token, sent);
    } catch (error) {
      this.#discord.rest.emit('refused', error);
      throw error;
    }
  }
}
