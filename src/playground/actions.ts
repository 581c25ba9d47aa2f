import { Locale } from 'discord.js';
import { z } from 'zod';
import { catalogues, type Translator } from '../text/translator.js';
import { refusal, UserError } from '../text/user-error.js';
import { optionValues, readCommandLine } from './command-line.js';
import { demos, type Line } from './demo.js';
import { parseBody } from './discord/api-error.js';
import type { Upload } from './discord/cdn.js';
import { slashCommands } from './discord/command-data.js';
import type { Exchange } from './discord/exchange.js';
import { modalBody } from './discord/limits/modal.js';
import { createMember, type Member } from './discord/member.js';
import type { Message } from './discord/messages.js';
import type { Sent } from './discord/request-body.js';
import type { StandIn } from './discord/stand-in.js';
import { drawModal } from './drawing.js';
import { MEMBERS } from './members.js';
import { suggest, type Visitor } from './suggestions.js';

/** What Discord lets a member with Nitro post. */
const MAX_POST_LENGTH = 4000;

const messageId = z.string();
const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('texts') }),
  z.object({ type: z.literal('demo'), name: z.enum(['project', 'storage']) }),
  z.object({ type: z.literal('suggest'), line: z.string() }),
  z.object({ type: z.literal('send'), line: z.string() }),
  z.object({ type: z.literal('app'), messageId, name: z.string() }),
  z.object({ type: z.literal('use'), messageId, customId: z.string(), values: z.array(z.string()).optional() }),
  z.object({ type: z.literal('dismiss'), messageId }),
  z.object({
    type: z.literal('submit'),
    messageId: messageId.optional(),
    modal: modalBody,
    fields: z.record(z.string(), z.array(z.string())),
  }),
]);
type Action = z.infer<typeof actionSchema>;

const request = z.object({ memberId: z.string(), locale: z.enum(Locale), action: actionSchema });

function findMessage(discord: StandIn, id: string): Message {
  const found = discord.messages.find(id);
  if (!found) throw refusal('playground.noMessage');
  return found;
}

function send(discord: StandIn, member: Member, { line, file }: Line): Exchange | undefined {
  if (line.startsWith('/')) {
    const read = readCommandLine(line, slashCommands(discord.rest.commands));
    if (!read) throw refusal('playground.noCommand', { command: line.trim().slice(0, 50) });
    return member.command(read.slash.path, optionValues(read, file));
  }
  if (line.length > MAX_POST_LENGTH) throw refusal('playground.longPost');
  if (line.trim() || file) member.post({ content: line.trim(), files: file ? [file] : [] });
  return undefined;
}

/** The language that the bot answers a member in. */
export type LanguageOf = (userId: string, guildId: string | null, locale: string) => Promise<Translator>;

const PAGE_KEY = 'playground.page.';

/** The page's own texts, with their `{names}` left for it to fill in. */
export function pageTexts({ language }: Translator): object {
  const own = Object.entries(catalogues[language]).filter(([key]) => key.startsWith(PAGE_KEY));
  return { language, texts: Object.fromEntries(own.map(([key, text]) => [key.slice(PAGE_KEY.length), text])) };
}

const memberAs = (discord: StandIn, who: (typeof MEMBERS)[number], locale: Locale): Member =>
  createMember(discord, { ...who, name: who.username, locale });

/** Each line waits for the answer to the one before, which is an embed however long it was deferred. */
async function playDemo(discord: StandIn, visitor: Visitor, name: keyof typeof demos): Promise<object> {
  for (const step of demos[name]()) {
    const who = MEMBERS.find(({ username }) => username === step.member);
    const sender = who ? memberAs(discord, who, visitor.locale) : visitor.member;
    const exchange = send(discord, sender, step);
    let answer = await exchange?.next();
    while (answer && !answer.message?.embeds.length) answer = await exchange?.next();
  }
  return {};
}

/** Of the bot's first answer, only a form goes back to the page. */
async function outcomeOf(exchange: Exchange | undefined): Promise<object> {
  const modal = (await exchange?.next())?.modal;
  return { modal: modal && drawModal(modal) };
}

async function answer(discord: StandIn, visitor: Visitor, action: Action, file?: Upload): Promise<object> {
  const { member, t } = visitor;
  switch (action.type) {
    case 'texts':
      return pageTexts(t);
    case 'demo':
      return playDemo(discord, visitor, action.name);
    case 'suggest':
      return suggest(action.line, slashCommands(discord.rest.commands), visitor);
    case 'send':
      return outcomeOf(send(discord, member, { ...action, file }));
    case 'app':
      return outcomeOf(member.messageCommand(action.name, findMessage(discord, action.messageId)));
    case 'use':
      return outcomeOf(member.use(findMessage(discord, action.messageId), action.customId, action.values));
    case 'submit':
      return outcomeOf(member.submit(action.modal, action.fields, discord.messages.find(action.messageId)));
    case 'dismiss':
      discord.messages.remove(action.messageId);
      return {};
  }
}

/** Does what the visitor did on the page, or says why not. Messages do not come back here: they go to the channel. */
export async function act(discord: StandIn, languageOf: LanguageOf, { json, uploads }: Sent): Promise<object> {
  const { memberId, locale, action } = parseBody(request, json);
  const who = MEMBERS.find(({ id }) => id === memberId);
  if (!who) throw new Error(`There is no member ${memberId}.`);
  const member = memberAs(discord, who, locale);
  const t = await languageOf(who.id, member.guildId, locale);
  return answer(discord, { member, locale, t }, action, uploads[0]).catch((error: Error) => ({
    error: error instanceof UserError ? t.say(error.reason) : t('playground.failed', { cause: error.message }),
  }));
}
