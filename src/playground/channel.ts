import type { ServerResponse } from 'node:http';
import { ApplicationCommandType, Locale } from 'discord.js';
import { translators } from '../text/translator.js';
import { pageTexts } from './actions.js';
import type { StandIn } from './discord/stand-in.js';
import { drawMessage } from './drawing.js';
import { MEMBERS } from './members.js';

/** Returns the handler of the page's event stream: what the channel holds now, and then every change. */
export function createChannel(discord: StandIn, examples: readonly string[]): (response: ServerResponse) => void {
  const pages = new Set<ServerResponse>();

  function tell(listeners: Iterable<ServerResponse>, event: string, data: unknown): void {
    for (const page of listeners) page.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  function state(): object {
    const apps = discord.rest.commands.filter(({ type }) => type === ApplicationCommandType.Message);
    return {
      members: MEMBERS,
      locales: Object.values(Locale),
      texts: pageTexts(translators.en),
      examples,
      apps,
      hasDemo: discord.rest.commands.some(({ name }) => name === 'project'),
      messages: discord.messages.all().map(drawMessage),
    };
  }

  discord.rest.on('registered', () => tell(pages, 'state', state()));
  discord.messages.events.on('saved', (message) => tell(pages, 'saved', drawMessage(message)));
  discord.messages.events.on('removed', (id) => tell(pages, 'removed', id));

  return (response) => {
    pages.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
    response.on('close', () => pages.delete(response));
    tell([response], 'state', state());
  };
}
