import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, populate } from 'dotenv';
import { z } from 'zod';
import { recordOf } from './lib/collections.js';
import type { Address } from './lib/http.js';
import { StartupError } from './lib/startup-error.js';

const wholeNumber = (least: number, most: number, what: string) => {
  const error = `must be ${what} from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
};
const port = wholeNumber(0, 65_535, 'a port number');

/** No shell has expanded a `~` from `.env`. A folder that does have that name may hold data, and stays in use. */
const folder = z
  .string()
  .transform((path) => (existsSync(path) ? path : path.replace(/^~(?=$|[/\\])/, () => homedir())));

/** Discord lets a bot have far fewer. The bound keeps a mistyped range from filling the memory. */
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
  DATA_DIR: folder.optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a PostgreSQL address, such as postgres://user:password@host/database')
    .optional(),
  SHARD_IDS: shardIds.optional(),
  // Not SHARD_COUNT: discord.js reads that name itself, and fails if it is set but empty.
  SHARD_TOTAL: wholeNumber(1, 9999, 'a number').optional(),
  INTERACTIONS_PORT: port.optional(),
  INTERACTIONS_HOST: z.string().default('127.0.0.1'),
  MONITOR_PORT: port.optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  XDG_DATA_HOME: folder.default(join(homedir(), '.local', 'share')),
  PORT: port.default(3000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
  NODE_ENV: z.string().optional(),
});

export type Config = Readonly<ReturnType<typeof readConfig>>;

const addressOf = (host: string, port: number | undefined): Address | undefined =>
  port === undefined ? undefined : { host, port };

function shardsOf(ids: number[] | undefined, total: number | undefined) {
  if (ids === undefined && total === undefined) return undefined;
  if (ids === undefined || total === undefined)
    throw new StartupError('SHARD_IDS and SHARD_TOTAL must be set together.');
  if (ids.some((id) => id >= total))
    throw new StartupError(`SHARD_IDS must be below SHARD_TOTAL, from 0 to ${total - 1}.`);
  return { ids, total };
}

/** Docker's `--env-file` keeps quotes. An empty value, as `.env.example` leaves it, counts as not set. */
const valueIn = (text = ''): string | undefined => text.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined;

export function readConfig(environment: NodeJS.ProcessEnv) {
  const given = recordOf(Object.keys(environmentSchema.shape), (name) => valueIn(environment[name]));
  const result = environmentSchema.safeParse(given);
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
    // The clients add the API's version themselves.
    apiUrl: env.DISCORD_API_URL?.replace(/(\/v10)?\/*$/, ''),
    games: env.GAMES,
    dataDir: resolve(env.DATA_DIR ?? join(env.XDG_DATA_HOME, 'quartermaster')),
    databaseUrl: env.DATABASE_URL,
    /** This process's, out of those of all hosts. Without them, it runs as many as Discord recommends. */
    shards: shardsOf(env.SHARD_IDS, env.SHARD_TOTAL),
    /** Without it, interactions come from the gateway. */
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
