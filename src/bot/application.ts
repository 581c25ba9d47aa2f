import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST } from '@discordjs/rest';
import { ApplicationIntegrationType, InteractionContextType, Routes } from 'discord-api-types/v10';
import pTimeout from 'p-timeout';
import { z } from 'zod';
import { StartupError } from '../lib/startup-error.js';
import type { CommandIds } from '../views/command-links.js';
import type { Command } from './command.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** The clients would try an unreachable Discord for minutes, or for ever. */
const START_WITHIN_SECONDS = 30;

export const BAD_TOKEN = 'Discord refused DISCORD_TOKEN: copy a new one from the Bot page of the Developer Portal.';

export const explainFailure = (error: unknown): StartupError =>
  error instanceof DiscordAPIError && error.status === 401
    ? new StartupError(BAD_TOKEN)
    : StartupError.because('Could not start on Discord', error);

export const withinStartDeadline = <Result>(step: Promise<Result>): Promise<Result> =>
  pTimeout(step, {
    milliseconds: START_WITHIN_SECONDS * 1000,
    message: `no answer within ${START_WITHIN_SECONDS} seconds`,
  });

/** The bot's application, as the Developer Portal has it. */
const applicationSchema = z.object({
  id: z.string(),
  name: z.string().default(''),
  /** Checks the signatures at an endpoint. */
  verify_key: z.string().default(''),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});
type Application = z.infer<typeof applicationSchema>;

export const fetchApplication = async (rest: REST): Promise<Application> =>
  applicationSchema.parse(await withinStartDeadline(rest.get(Routes.currentApplication())));

const allowsUserInstall = ({ integration_types_config: installs }: Application): boolean =>
  !installs || UserInstall in installs;

/** What the operator should change in the Developer Portal. None stops the start: a URL can be set only while it answers. */
export function settingsAdvice(application: Application, isEndpoint: boolean): string[] {
  const hasUrl = Boolean(application.interactions_endpoint_url);
  return [
    isEndpoint &&
      !hasUrl &&
      'The application has no Interactions Endpoint URL, so Discord sends nothing to INTERACTIONS_PORT: set it under General Information in the Developer Portal.',
    !isEndpoint &&
      hasUrl &&
      'The application has an Interactions Endpoint URL, so Discord sends nothing over the gateway: set INTERACTIONS_PORT, or clear the URL under General Information in the Developer Portal.',
    !allowsUserInstall(application) &&
      'User Install is off, so the commands work only where the bot has been added: switch it on under Installation in the Developer Portal, and start again.',
  ].filter((advice) => advice !== false);
}

/** Blanks what Discord adds to a registered command. */
const WITHOUT_ADDED = { id: null, application_id: null, version: null, dm_permission: null, default_permission: null };

/** Discord leaves out some of what is false or empty, fills in some as null, and has its own order for sets of numbers. */
function comparable(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === false || value === '' ? null : (value ?? null);
  if (Array.isArray(value) && typeof value[0] === 'number') return new Set(value);
  const entries = Object.entries(value).map(([key, part]) => [key, comparable(part)]);
  const kept = entries.filter(([, part]) => part !== null);
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}

const commandsSchema = z
  .array(z.looseObject({ name: z.string(), type: z.number().default(1) }))
  .transform(
    (all) =>
      new Map(all.map((command) => [`${command.type} ${command.name}`, comparable({ ...command, ...WITHOUT_ADDED })])),
  );

const idsSchema = z.array(z.object({ id: z.string(), name: z.string() }));

/** Overwrites the global commands only if they differ from ours, and says whether it did. */
export async function registerCommands(
  rest: REST,
  application: Application,
  commands: readonly Command[],
): Promise<{ registered: boolean; ids: CommandIds }> {
  const route = Routes.applicationCommands(application.id);
  // Discord refuses commands for a kind of install that the application does not allow.
  const body = commands.map(({ definition }) =>
    allowsUserInstall(application)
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
