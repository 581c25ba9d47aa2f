import { ContextMenuCommandBuilder, SlashCommandBuilder } from '@discordjs/builders';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { once } from '../lib/collections.js';
import type { PlainKey } from '../text/message.js';
import { refusal } from '../text/user-error.js';
import type { Answer } from './answer.js';
import type { Context } from './context.js';
import { addOptions, localised, named } from './options.js';
import type { Route } from './route.js';
import { targetMessageSchema } from './target-message.js';

type Input = Readonly<Record<string, unknown>>;

/** Something a member can run: a slash command, a subcommand or a message command. */
export interface Runnable extends Required<Omit<Spec<z.ZodObject>, 'example' | 'run'>> {
  /** Options that work on a new server, as typed after the name. They are shown in /help and in the playground. */
  readonly example: string | undefined;
  run(input: Input, context: Context): Promise<Answer>;
}

export interface Command {
  readonly definition: RESTPostAPIApplicationCommandsJSONBody;
  /** By full name, such as `alliance show`. */
  readonly runnables: ReadonlyMap<string, Runnable>;
}

interface Spec<Options extends z.ZodObject> {
  readonly name: string;
  readonly description: PlainKey;
  readonly example?: string;
  /** Needs Manage Server: /help marks it, and every use checks it. */
  readonly managersOnly?: boolean;
  readonly options: Options;
  /** The buttons, menus and forms that its replies hold. */
  readonly routes?: readonly Route[];
  run(options: z.output<Options>, context: Context): Answer | Promise<Answer>;
}

export function subcommand<Options extends z.ZodObject>(spec: Spec<Options>): Runnable {
  const { name, description, example, managersOnly = false, options, routes = [] } = spec;
  const compiled = once(() => z.compile(options));
  async function run(input: Input, context: Context): Promise<Answer> {
    const parsed = compiled().safeParse(input);
    if (parsed.success) return spec.run(parsed.data, context);
    const option = String(parsed.error.issues[0]?.path[0]);
    throw refusal('error.option', { option, value: String(input[option] ?? '') });
  }
  return { name, description, example, managersOnly, options, routes, run };
}

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** A command that works in servers and DMs, whether the app is installed on the server or on the user. */
export function slashCommand<Options extends z.ZodObject>(spec: Spec<Options>): Command {
  const builder = named(new SlashCommandBuilder(), spec.name, spec.description)
    .setContexts(Guild, BotDM, PrivateChannel)
    .setIntegrationTypes(GuildInstall, UserInstall);
  addOptions(builder, spec.options);
  return { definition: builder.toJSON(), runnables: new Map([[spec.name, subcommand(spec)]]) };
}

interface GroupSpec {
  readonly name: string;
  readonly description: PlainKey;
  /** Hides the command from other members. A server can override that, so it is checked on every use too. */
  readonly managersOnly?: boolean;
  /** For a command that also has a member's own data. */
  readonly worksInDms?: boolean;
  readonly subcommands: readonly Runnable[];
}

/** A command with subcommands. These concern a server's own data, so as a rule they are offered in servers only. */
export function serverCommand({ name, description, managersOnly, worksInDms, subcommands }: GroupSpec): Command {
  const builder = named(new SlashCommandBuilder(), name, description)
    .setContexts(worksInDms ? [Guild, BotDM, PrivateChannel] : [Guild])
    .setIntegrationTypes(GuildInstall, UserInstall);
  if (managersOnly) builder.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
  const runnables = new Map<string, Runnable>();
  for (const runnable of subcommands) {
    builder.addSubcommand((child) => {
      addOptions(named(child, runnable.name, runnable.description), runnable.options);
      return child;
    });
    runnables.set(`${name} ${runnable.name}`, { ...runnable, managersOnly: managersOnly || runnable.managersOnly });
  }
  return { definition: builder.toJSON(), runnables };
}

interface MessageSpec extends Pick<Spec<z.ZodObject>, 'name' | 'description'> {
  readonly label: PlainKey;
  run(target: z.output<typeof targetMessageSchema>, context: Context): Answer | Promise<Answer>;
}

/** A command in a message's Apps menu. Its description is for /help, since Discord takes none. */
export function messageCommand(spec: MessageSpec): Command {
  const builder = new ContextMenuCommandBuilder()
    .setType(ApplicationCommandType.Message)
    .setName(spec.name)
    .setNameLocalizations(localised(spec.label))
    .setContexts(Guild, BotDM, PrivateChannel)
    .setIntegrationTypes(GuildInstall, UserInstall);
  const options = z.object({ target: targetMessageSchema });
  const runnable = subcommand({ ...spec, options, run: ({ target }, context) => spec.run(target, context) });
  return { definition: builder.toJSON(), runnables: new Map([[spec.name, runnable]]) };
}
