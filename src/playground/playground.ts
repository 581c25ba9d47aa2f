import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { listen, sendJson } from '../lib/http.js';
import { act, type LanguageOf } from './actions.js';
import { createChannel } from './channel.js';
import { closeServer, isLocalRequest, LOOPBACK } from './discord/loopback.js';
import { readSent } from './discord/request-body.js';
import { type StandIn, startStandIn } from './discord/stand-in.js';
import { MEMBERS } from './members.js';
import { readPage } from './page-files.js';

interface PlaygroundOptions {
  /** 0 picks a free one. */
  port: number;
  /** Lines for the visitor to click, such as `/craft item:piston amount:64`. */
  examples: readonly string[];
  languageOf: LanguageOf;
  /** The emojis that the application has from the start. */
  emojis?: readonly { name: string; png(): Promise<Buffer> }[];
}

/** `url` is the page's address. The bot connects with the others, in place of Discord's. */
type Playground = Pick<StandIn, 'token' | 'apiUrl' | 'stop'> & { url: string };

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
]);

/** Starts the stand-in for Discord and a page that shows its one channel. The caller connects a bot to it. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port, examples, languageOf, emojis = [] } = options;
  const page = readPage();
  const discord = await startStandIn();
  const watchChannel = createChannel(discord, examples);
  for (const { id, username } of MEMBERS) discord.users.set(id, { id, username });
  for (const { name, png } of emojis) discord.emojis.add(name, png);

  async function serveEmoji(id: string, response: ServerResponse): Promise<void> {
    const png = await discord.emojis.byId.get(id)?.picture();
    if (png) response.writeHead(200, { 'content-type': 'image/png', 'cache-control': 'max-age=86400' }).end(png);
    else response.writeHead(404).end();
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const [, fileId] = /^\/files\/(\d+)\//.exec(path) ?? [];
    const [, emojiId] = /^\/emojis\/(\d+)\.png$/.exec(path) ?? [];
    const asset = page.get(path);
    response.setHeaders(HEADERS);
    if (!isLocalRequest(request)) response.writeHead(403).end('The playground answers its own page only.');
    else if (request.method === 'POST' && path === '/act')
      sendJson(response, 200, await act(discord, languageOf, await readSent(request)));
    else if (path === '/channel') watchChannel(response);
    else if (fileId) discord.cdn.serve(fileId, response.setHeader('content-disposition', 'attachment'));
    else if (emojiId) await serveEmoji(emojiId, response);
    else if (asset) response.writeHead(200, { 'content-type': asset.type }).end(asset.bytes);
    else response.writeHead(404).end();
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: error.message });
    });
  });
  const portInUse = await listen(server, { host: LOOPBACK, port }, 'PORT').catch(async (error: unknown) => {
    await discord.stop();
    throw error;
  });

  async function stop(): Promise<void> {
    await Promise.all([closeServer(server), discord.stop()]);
  }

  return { url: `http://${LOOPBACK}:${portInUse}`, token: discord.token, apiUrl: discord.apiUrl, stop };
}
