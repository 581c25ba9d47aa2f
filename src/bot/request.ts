import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { z } from 'zod';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

type Values = Readonly<Record<string, unknown>>;

/** What a member did. A command's `name` is its full one, such as `alliance show`. */
export type Action =
  | { readonly kind: 'command'; readonly name: string; readonly values: Values }
  | { readonly kind: 'autocomplete'; readonly name: string; readonly values: Values; readonly focused: string }
  /** A button, a menu with its picked value, or a form with its fields by name. */
  | { readonly kind: 'control'; readonly customId: string; readonly input: unknown };

/** The message whose control was used, directly or on the way to a form. */
export interface ClickedMessage {
  readonly id: string;
  /** The user to whom it was an answer. */
  readonly ownerId: string | undefined;
  /** When it had last been edited as it was clicked, or `never`. */
  readonly editedAt: string | undefined;
  readonly isPrivate: boolean;
}

/** Who is asking, and where. */
export interface Caller {
  readonly userId: string;
  /** Null in a DM. */
  readonly guildId: string | null;
  /** The member's Discord locale, such as `zh-CN`. */
  readonly locale: string;
  readonly isManager: boolean;
  /** By id, as the server shows them: this member's, and those of the members whom an option or a form picked. */
  readonly names: ReadonlyMap<string, string>;
  /** All that this member goes by: their nickname, display name and user name, as far as they have them. */
  readonly userNames: readonly string[];
  /** The member has added the app to their own account, and the server has not added it. */
  readonly isUserInstall: boolean;
  /** Discord shows even a public reply to this member alone. */
  readonly isForcedPrivate: boolean;
}

/** An interaction as plain data, the same whichever transport brought it. */
export interface Request extends Caller {
  readonly id: string;
  readonly applicationId: string;
  /** Authorises the answers to this request, for 15 minutes. */
  readonly token: string;
  readonly message: ClickedMessage | undefined;
  readonly action: Action;
}

const userSchema = z.object({ id: z.string(), username: z.string().optional(), global_name: z.string().nullish() });
const nickSchema = z.object({ nick: z.string().nullish() });

/** Discord strips non-ASCII from `filename`, and then keeps the name, without its ending, in `title`. */
export const uploadSchema = z
  .object({ filename: z.string(), title: z.string().nullish(), url: z.string(), size: z.number() })
  .transform(({ filename, title, url, size }) => {
    const ending = /\.\w+$/.exec(filename)?.[0] ?? '';
    const name = title && (title.endsWith(ending) ? title : title + ending);
    return { name: name || filename, url, size };
  });

const optionSchema = z.object({
  name: z.string(),
  type: z.number(),
  value: z.unknown().optional(),
  focused: z.boolean().optional(),
});

/** Any component of a message or a form: all that matters here is its text, and what it contains. */
const componentSchema = z.object({
  custom_id: z.string().optional(),
  value: z.string().nullish(),
  values: z.array(z.string()).optional(),
  content: z.string().optional(),
  get component() {
    return componentSchema.optional();
  },
  get components() {
    return z.array(componentSchema).optional();
  },
});
type Component = z.infer<typeof componentSchema>;

const withContained = (components: readonly Component[]): Component[] =>
  components.flatMap((part) => [part, ...withContained(part.component ? [part.component] : (part.components ?? []))]);

/** Gives all of them in one list, however they are nested. */
export const componentsSchema = z.array(componentSchema).transform(withContained).default([]);

/** `targetMessageSchema` reads the rest. */
const targetSchema = z.looseObject({ author: userSchema.optional(), application_id: z.string().optional() });

const dataSchema = z.object({
  name: z.string().default(''),
  options: z.array(optionSchema.extend({ options: z.array(optionSchema).optional() })).optional(),
  target_id: z.string().optional(),
  resolved: z
    .object({
      attachments: z.record(z.string(), uploadSchema).optional(),
      messages: z.record(z.string(), targetSchema).optional(),
      users: z.record(z.string(), userSchema).optional(),
      members: z.record(z.string(), nickSchema).optional(),
    })
    .optional(),
  custom_id: z.string().default(''),
  values: z.array(z.string()).optional(),
  /** Read only for a form: zod watches for cycles in all that holds a recursive schema, which slows every request. */
  components: z.unknown().optional(),
});
type Data = z.infer<typeof dataSchema>;

const interactionSchema = z.compile(
  z.object({
    id: z.string(),
    application_id: z.string(),
    token: z.string(),
    type: z.enum(InteractionType),
    guild_id: z.string().nullish(),
    locale: z.string().default('en-US'),
    /** `member` comes in servers, and `user` in DMs. */
    member: nickSchema.extend({ user: userSchema, permissions: z.string().regex(/^\d+$/) }).optional(),
    user: userSchema.optional(),
    /** Its keys are the ways in which the app is installed here. */
    authorizing_integration_owners: z.looseObject({}).default({}),
    message: z
      .object({
        id: z.string(),
        flags: z.int().default(0),
        edited_timestamp: z.string().nullish(),
        interaction_metadata: z.object({ user: userSchema }).optional(),
      })
      .optional(),
    data: dataSchema,
  }),
);

function commandAction({ name: command, options = [], resolved, target_id }: Data, applicationId: string): Action {
  const target = target_id && resolved?.messages?.[target_id];
  if (target) {
    const isFromBot = [target.application_id, target.author?.id].includes(applicationId);
    return { kind: 'command', name: command, values: { target: { ...target, isFromBot } } };
  }

  const subcommand = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const name = subcommand ? `${command} ${subcommand.name}` : command;
  const given = subcommand ? (subcommand.options ?? []) : options;
  const values = Object.fromEntries(
    given.map(({ name, type, value }) => [
      name,
      type === ApplicationCommandOptionType.Attachment ? resolved?.attachments?.[String(value)] : value,
    ]),
  );
  const focused = given.find((option) => option.focused)?.name;
  return focused ? { kind: 'autocomplete', name, values, focused } : { kind: 'command', name, values };
}

function actionOf(type: InteractionType, data: Data, applicationId: string): Action {
  const { custom_id: customId, values, components } = data;
  if (type === InteractionType.MessageComponent) return { kind: 'control', customId, input: values?.[0] };
  if (type !== InteractionType.ModalSubmit) return commandAction(data, applicationId);
  const fields = componentsSchema
    .parse(components)
    .flatMap(({ custom_id, value, values = [] }) => (custom_id ? [[custom_id, value ?? values.join(' ')]] : []));
  return { kind: 'control', customId, input: Object.fromEntries(fields) };
}

/** As the server shows them. Two members may show the same name, and then their user names or ids tell them apart. */
function namesOf(
  users: readonly (z.infer<typeof userSchema> & { nick?: string | null | undefined })[],
): Map<string, string> {
  const shown = users.map(({ id, username, global_name, nick }) => ({
    id,
    username,
    name: nick || global_name || username || id,
  }));
  return new Map(
    shown.map(({ id, name, username }) => {
      const isShared = shown.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
      return [id, isShared ? `${name} (${username === name ? id : username})` : name];
    }),
  );
}

/** Reads an interaction as Discord sends it. Throws if it is not one. */
export function parseRequest(payload: unknown): Request {
  const interaction = interactionSchema.parse(payload);
  const { id, application_id, token, type, guild_id, locale, member, message, data } = interaction;
  const user = member?.user ?? userSchema.parse(interaction.user);
  const { users = {}, members = {} } = data.resolved ?? {};
  const picked = Object.values(users).map((other) => ({ ...other, nick: members[other.id]?.nick }));
  const installs = interaction.authorizing_integration_owners;
  const isUserInstall = UserInstall in installs && !(GuildInstall in installs);
  // An administrator has every permission.
  const may = (permission: bigint): boolean =>
    member !== undefined && (BigInt(member.permissions) & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  return {
    id,
    applicationId: application_id,
    token,
    userId: user.id,
    guildId: guild_id ?? null,
    locale,
    isManager: may(PermissionFlagsBits.ManageGuild),
    names: namesOf([...picked, { nick: member?.nick, ...user }]),
    userNames: [member?.nick, user.global_name, user.username].flatMap((name) => name || []),
    isUserInstall,
    isForcedPrivate: isUserInstall && member !== undefined && !may(PermissionFlagsBits.UseExternalApps),
    message: message && {
      id: message.id,
      editedAt: message.edited_timestamp === null ? 'never' : message.edited_timestamp,
      isPrivate: (message.flags & MessageFlags.Ephemeral) !== 0,
      ownerId: message.interaction_metadata?.user.id,
    },
    action: actionOf(type, data, application_id),
  };
}
