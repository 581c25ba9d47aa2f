import { randomUUID } from 'node:crypto';
import { ApplicationCommandType, ComponentType, InteractionType, PermissionFlagsBits as Permission } from 'discord.js';
import type { Upload } from './cdn.js';
import { commandData, findSlashCommand, type OptionValues } from './command-data.js';
import type { Exchange } from './exchange.js';
import { APPLICATION_ID, newId } from './ids.js';
import { type FieldValue, Inputs } from './inputs.js';
import { type Embed, MAX_FILE_BYTES } from './limits/message.js';
import type { Modal } from './limits/modal.js';
import { blankMessage, type Message } from './messages.js';
import type { StandIn } from './stand-in.js';

export interface Profile {
  id?: string;
  name?: string;
  /** Null for a direct message. */
  guildId?: string | null;
  locale?: string;
  /** Has Manage Server. */
  manager?: boolean;
  /** Has added the app to their own account, and uses it where the bot is not: in a server, or a group DM. */
  userInstall?: boolean;
  /** Has Use External Apps. Without it, a server shows the replies of such an app to this member alone. */
  externalApps?: boolean;
}

export interface Post {
  content?: string;
  embeds?: Embed[];
  files?: Upload[];
}

export type Member = ReturnType<typeof createMember>;

const DEFAULT_GUILD_ID = '800000000000000001';
const EVERYONE = Permission.ViewChannel | Permission.SendMessages | Permission.EmbedLinks | Permission.AttachFiles;

/** Someone using Discord: builds interactions from the registered commands and sends them to the bot. */
export function createMember(discord: StandIn, profile: Profile = {}) {
  const { id = newId(), name = 'Member', guildId = DEFAULT_GUILD_ID, locale = 'en-US', manager = false } = profile;
  const user = { id, username: name };
  const channelId = guildId ?? id;
  const { userInstall = false, externalApps = true } = profile;
  const permissions = String(
    EVERYONE | (manager ? Permission.ManageGuild : 0n) | (externalApps ? Permission.UseExternalApps : 0n),
  );
  const isForcedPrivate = guildId !== null && userInstall && !externalApps;
  discord.users.set(id, user);
  const place = guildId
    ? { context: 0, guild_id: guildId, guild_locale: 'en-US', member: { user, permissions, roles: [] } }
    : { context: userInstall ? 2 : 1, user };
  const common = {
    ...place,
    version: 1,
    application_id: APPLICATION_ID,
    app_permissions: String(EVERYONE),
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: guildId && !userInstall ? { 0: guildId } : { 1: id },
    channel: { id: channelId, type: guildId ? 0 : userInstall ? 3 : 1 },
    entitlements: [],
    locale,
  };

  function send(type: InteractionType, data: object, { name, seen }: { name?: string; seen?: Message } = {}): Exchange {
    const source = seen && (discord.messages.find(seen.id) ?? discord.messages.save(seen));
    const identity = { id: newId(), token: randomUUID(), type };
    const exchange = discord.interactions.open({ ...identity, user, name, channelId, source, isForcedPrivate });
    const interaction = { ...common, ...identity, data, message: source };
    discord.deliver(interaction);
    return exchange;
  }

  function slashData(path: string, values: OptionValues, focused?: string): object {
    return commandData(findSlashCommand(discord.rest.commands, path), values, new Inputs(discord), focused);
  }

  return {
    user,
    guildId,
    /** `path` is the command and any subcommand: `craft`, `alliance show`. */
    command: (path: string, values: OptionValues = {}): Exchange =>
      send(InteractionType.ApplicationCommand, slashData(path, values), { name: `/${path}` }),
    autocomplete: (path: string, focused: string, values: OptionValues): Exchange =>
      send(InteractionType.ApplicationCommandAutocomplete, slashData(path, values, focused)),
    post: ({ content = '', embeds = [], files = [] }: Post): Message =>
      discord.messages.save({
        ...blankMessage(channelId, user),
        content,
        embeds,
        attachments: files.map((file) => discord.cdn.store(file)),
      }),
    messageCommand(name: string, target: Message): Exchange {
      const type = ApplicationCommandType.Message;
      const command = discord.rest.commands.find((candidate) => candidate.type === type && candidate.name === name);
      if (!command) throw new TypeError(`There is no message command ${name}.`);
      const resolved = { messages: { [target.id]: target } };
      const data = { id: command.id, name, type, target_id: target.id, resolved };
      return send(InteractionType.ApplicationCommand, data, { name });
    },
    /** A button, or with `values` a select. The id need not be on the message, so stale ones can be tried. */
    use(message: Message, custom_id: string, values?: string[]): Exchange {
      const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
      return send(InteractionType.MessageComponent, { custom_id, component_type, values }, { seen: message });
    },
    /** `fields` are keyed by custom id. `source` is the message whose component opened the modal. */
    submit(modal: Modal, fields: Record<string, FieldValue>, source?: Message): Exchange {
      const inputs = new Inputs(discord);
      const given = new Map(Object.entries(fields));
      const components = modal.components.map((part) => ({
        type: part.type,
        component: inputs.field(part, given.get(part.component.custom_id)),
      }));
      const data = { custom_id: modal.custom_id, components, resolved: inputs.resolved };
      return send(InteractionType.ModalSubmit, data, { seen: source });
    },
  };
}
