import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, populate } from 'dotenv';
import { z } from 'zod';
import type { Address } from './lib/http.js';
import { StartupError } from './lib/startup-error.js';

const port = z
  .string()
  .refine((text) => /^\d{1,5}$/.test(text) && Number(text) <= 65_535, 'must be a port number from 0 to 65535')
  .transform(Number);

/** Discord lets a bot have far fewer. The bound keeps a mistyped range from filling the memory. */
const SHARD_NUMBER = /^\d{1,4}$/;
const SHARD_RANGE = /^(\d{1,4})(?:-(\d{1,4}))?$/;

/** Reads `0,1` and `4-7`. */
const shardIds = z.string().transform((text, context) =>
  text.split(',').flatMap((part) => {
    const [, first, last = first] = SHARD_RANGE.exec(part.trim()) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (length > 0) return Array.from({ length }, (_, at) => Number(first) + at);
    context.addIssue('must list shard numbers, such as 0,1 or 4-7');
    return [];
  }),
);

export const games = ['minecraft', 'xterium'] as const;
export type GameName = (typeof games)[number];

const GAMES_ERROR = 'must be minecraft, xterium or both';
const gameNames = z
  .string()
  .toLowerCase()
  .transform((text) => (text === 'both' ? [...games] : text.split(/[\s,]+/).filter(Boolean)))
  .pipe(z.array(z.enum(games, GAMES_ERROR)).min(1, GAMES_ERROR));

const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[\x21-\x7e]+$/, 'must be the bot token alone, with no spaces')
    .transform((token) => token.replace(/^Bot /, ''))
    .optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  GAMES: gameNames.prefault('both'),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a PostgreSQL address, such as postgres://user:password@host/database')
    .optional(),
  SHARD_IDS: shardIds.optional(),
  // Not SHARD_COUNT: discord.js reads that name itself, and fails if it is set but empty.
  SHARD_TOTAL: z
    .string()
    .refine((text) => SHARD_NUMBER.test(text) && Number(text) > 0, 'must be a number from 1 to 9999')
    .transform(Number)
    .optional(),
  INTERACTIONS_PORT: port.optional(),
  INTERACTIONS_HOST: z.string().default('127.0.0.1'),
  MONITOR_PORT: port.optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  XDG_DATA_HOME: z.string().default(join(homedir(), '.local', 'share')),
  PORT: port.default(3000),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  NODE_ENV: z.string().optional(),
});

/** The shards that this process runs, out of those of all hosts. */
interface Shards {
  readonly ids: readonly number[];
  readonly total: number;
}

export interface Config {
  readonly token: string | undefined;
  readonly apiUrl: string | undefined;
  /** Whose commands are registered. */
  readonly games: readonly GameName[];
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** Without them, the process runs as many as Discord recommends. */
  readonly shards: Shards | undefined;
  /** Where interactions are taken over HTTP. Without it, they come from the gateway. */
  readonly endpoint: Address | undefined;
  /** Where health and metrics are served, if anywhere. */
  readonly monitoring: Address | undefined;
  readonly port: number;
  readonly logLevel: string;
  readonly isProduction: boolean;
}

const addressOf = (host: string, port: number | undefined): Address | undefined =>
  port === undefined ? undefined : { host, port };

function shardsOf(ids: number[] | undefined, total: number | undefined): Shards | undefined {
  if (ids === undefined && total === undefined) return undefined;
  if (ids === undefined || total === undefined)
    throw new StartupError('SHARD_IDS and SHARD_TOTAL must be set together.');
  if (ids.some((id) => id >= total))
    throw new StartupError(`SHARD_IDS must be below SHARD_TOTAL, from 0 to ${total - 1}.`);
  return { ids, total };
}

/** A variable that is set but empty, as `.env.example` leaves it, counts as not set. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new StartupError(`${String(issue?.path[0])} ${issue?.message}.`);
  }
  const env = result.data;
  if (env.INTERACTIONS_PORT !== undefined && (env.SHARD_IDS || env.SHARD_TOTAL)) {
    throw new StartupError('An endpoint has no shards: set INTERACTIONS_PORT or the SHARD variables, not both.');
  }
  return {
    token: env.DISCORD_TOKEN,
    apiUrl: env.DISCORD_API_URL?.replace(/\/+$/, ''),
    games: env.GAMES,
    dataDir: resolve(env.DATA_DIR ?? join(env.XDG_DATA_HOME, 'quartermaster')),
    databaseUrl: env.DATABASE_URL,
    shards: shardsOf(env.SHARD_IDS, env.SHARD_TOTAL),
    endpoint: addressOf(env.INTERACTIONS_HOST, env.INTERACTIONS_PORT),
    monitoring: addressOf(env.MONITOR_HOST, env.MONITOR_PORT),
    port: env.PORT,
    logLevel: env.LOG_LEVEL,
    isProduction: env.NODE_ENV === 'production',
  };
}

/** dotenv's own loader passes over a file that it may not read, and one in UTF-16, as PowerShell writes it. */
export function loadEnvFile(): void {
  try {
    // Python's virtual environments are often folders of this name.
    if (!existsSync('.env') || statSync('.env').isDirectory()) return;
    // UTF-8, unless a byte order mark says otherwise, as PowerShell's does.
    populate(process.env, parse(legacyHookDecode(readFileSync('.env'), 'utf-8')));
  } catch (error) {
    throw StartupError.because('The .env file cannot be read', error);
  }
}
