import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST } from '@discordjs/rest';
import { ApplicationIntegrationType, InteractionContextType, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { StartupError } from '../lib/startup-error.js';
import type { CommandIds } from '../views/command-links.js';
import type { Command } from './command.js';

/** The bot's application, as the Developer Portal has it. */
export interface Application {
  readonly id: string;
  readonly name: string;
  /** Checks the signatures at an endpoint. */
  readonly verifyKey: string;
  readonly endpointUrl: string | undefined;
  readonly allowsUserInstall: boolean;
}

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** The clients would try an unreachable Discord for minutes, or for ever. */
const START_WITHIN_SECONDS = 30;

export const BAD_TOKEN = 'Discord refused DISCORD_TOKEN: copy a new one from the Bot page of the Developer Portal.';

export const explainFailure = (error: unknown): StartupError =>
  error instanceof DiscordAPIError && error.status === 401
    ? new StartupError(BAD_TOKEN)
    : StartupError.because('Could not start on Discord', error);

export function withinStartDeadline<Result>(step: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const silence = new Error(`no answer within ${START_WITHIN_SECONDS} seconds`);
    const timer = setTimeout(reject, START_WITHIN_SECONDS * 1000, silence);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const applicationSchema = z.object({
  id: z.string(),
  name: z.string().default(''),
  verify_key: z.string().default(''),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

export async function fetchApplication(rest: REST): Promise<Application> {
  const found = applicationSchema.parse(await withinStartDeadline(rest.get(Routes.currentApplication())));
  const installs = found.integration_types_config;
  return {
    id: found.id,
    name: found.name,
    verifyKey: found.verify_key,
    endpointUrl: found.interactions_endpoint_url || undefined,
    allowsUserInstall: !installs || UserInstall in installs,
  };
}

/** What the operator should change in the Developer Portal. None stops the start: a URL can be set only while it answers. */
export function settingsAdvice({ endpointUrl, allowsUserInstall }: Application, isEndpoint: boolean): string[] {
  return [
    isEndpoint &&
      !endpointUrl &&
      'The application has no Interactions Endpoint URL, so Discord sends nothing to INTERACTIONS_PORT: set it under General Information in the Developer Portal.',
    !isEndpoint &&
      endpointUrl !== undefined &&
      'The application has an Interactions Endpoint URL, so Discord sends nothing over the gateway: set INTERACTIONS_PORT, or clear the URL under General Information in the Developer Portal.',
    !allowsUserInstall &&
      'User Install is off, so the commands work only where the bot has been added: switch it on under Installation in the Developer Portal, and start again.',
  ].filter((advice) => advice !== false);
}

/** Discord leaves out what is false or empty, and adds ids. These schemas reduce both sides to what matters. */
const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value ?? null);
const listOf = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .array(schema)
    .nullish()
    .transform((list) => list ?? []);
const setOfNumbers = listOf(z.number()).transform((list) => new Set(list));
const translations = z
  .record(z.string(), z.string())
  .nullish()
  .transform((texts) => texts ?? {});
const names = { name: z.string(), name_localizations: translations };
const described = { ...names, description: z.string().default(''), description_localizations: translations };

const optionSchema: z.ZodType = z.object({
  ...described,
  type: z.number(),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  min_value: orNull(z.number()),
  max_value: orNull(z.number()),
  max_length: orNull(z.number()),
  choices: listOf(z.object({ ...names, value: z.unknown() })),
  options: listOf(z.lazy(() => optionSchema)),
});

const commandsSchema = z
  .array(
    z.object({
      ...described,
      type: z.number().default(1),
      options: listOf(optionSchema),
      contexts: setOfNumbers,
      integration_types: setOfNumbers,
      default_member_permissions: orNull(z.string()),
    }),
  )
  .transform((commands) => new Map(commands.map((command) => [`${command.type} ${command.name}`, command])));

const idsSchema = z.array(z.object({ id: z.string(), name: z.string() }));

/** Overwrites the global commands only if they differ from ours, and says whether it did. */
export async function registerCommands(
  rest: REST,
  { id, allowsUserInstall }: Application,
  commands: readonly Command[],
): Promise<{ registered: boolean; ids: CommandIds }> {
  const route = Routes.applicationCommands(id);
  // Discord refuses commands for a kind of install that the application does not allow.
  const body = commands.map(({ definition }) =>
    allowsUserInstall
      ? definition
      : {
          ...definition,
          integration_types: [GuildInstall],
          contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
        },
  );
  const found = await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  const registered = !isDeepStrictEqual(commandsSchema.safeParse(found).data, commandsSchema.parse(body));
  const current = idsSchema.parse(registered ? await rest.put(route, { body }) : found);
  const ids = current.flatMap(({ id, name }) => {
    const runnables = commands.find(({ definition }) => definition.name === name)?.runnables.keys() ?? [];
    return [...runnables].map((fullName) => [fullName, id] as const);
  });
  return { registered, ids: new Map(ids) };
}
