import { isDeepStrictEqual } from 'node:util';
import type { REST } from '@discordjs/rest';
import { ApplicationIntegrationType, InteractionContextType, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import type { CommandIds } from '../views/command-links.js';
import { type Application, allowsUserInstall } from './application.js';
import type { Command } from './command.js';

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
          integration_types: [ApplicationIntegrationType.GuildInstall],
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
