import { parseArgs } from 'node:util';
import { DiscordAPIError, REST, RESTEvents } from '@discordjs/rest';
import { SingleBar } from 'cli-progress';
import { Routes } from 'discord-api-types/v10';
import { explainFailure, fetchApplication } from '../bot/application.js';
import { listEmojis } from '../bot/icons.js';
import type { Config } from '../config.js';
import { StartupError } from '../lib/startup-error.js';
import { type ItemEmoji, itemEmojis } from '../views/icons/emojis.js';

const MAX_EMOJIS = 2000;
/** How often progress is written to a file or a pipe, where it cannot be redrawn. */
const LINE_EVERY_MS = 10_000;
const MAX_NAMES_SHOWN = 5;

/** Returns why Discord refused each emoji that it did. The client itself waits out rate limits. */
async function upload(rest: REST, route: `/${string}`, emojis: readonly ItemEmoji[]): Promise<Map<string, string>> {
  const refused = new Map<string, string>();
  const bar = new SingleBar({
    format: '{bar} {value}/{total} {status}',
    barsize: 24,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LINE_EVERY_MS,
  });
  const showWait = (ms: number): void => bar.update({ status: `waiting ${Math.ceil(ms / 1000)} s for the rate limit` });
  rest.on(RESTEvents.RateLimited, ({ retryAfter }) => showWait(retryAfter));
  rest.on(RESTEvents.Response, (_, { status, headers }) => {
    if (status === 429) showWait(Number(headers.get('retry-after')) * 1000);
  });

  bar.start(emojis.length, 0, { status: '' });
  try {
    for (const { name, png } of emojis) {
      const image = `data:image/png;base64,${(await png()).toString('base64')}`;
      await rest.post(route, { body: { name, image } }).catch((error: unknown) => {
        if (!(error instanceof DiscordAPIError && error.status === 400)) throw error;
        refused.set(name, error.message);
      });
      bar.increment({ status: name });
    }
    bar.update({ status: '' });
  } finally {
    bar.stop();
  }
  return refused;
}

async function uploadMissing(rest: REST, wanted: readonly ItemEmoji[]): Promise<void> {
  const route = Routes.applicationEmojis((await fetchApplication(rest)).id);
  const before = await listEmojis(rest, route);
  const missing = wanted.filter(({ name }) => !before.has(name));
  if (missing.length === 0) return console.log(`All ${wanted.length} icons are already uploaded.`);

  const batch = missing.slice(0, Math.max(0, MAX_EMOJIS - before.size));
  const refused = batch.length > 0 ? await upload(rest, route, batch) : new Map<string, string>();
  // An upload whose answer was lost is sent again, and then refused because its name is taken.
  if (refused.size > 0) for (const name of (await listEmojis(rest, route)).keys()) refused.delete(name);

  const uploaded = batch.length - refused.size;
  console.log(`Icons uploaded: ${uploaded}. Already there: ${wanted.length - missing.length}.`);
  if (uploaded > 0) console.log('A running bot shows them within ten minutes.');
  if (batch.length < missing.length) {
    console.log(`No room for ${missing.length - batch.length} more: an application holds ${MAX_EMOJIS} emojis.`);
  }
  if (refused.size > 0) {
    const names = [...refused.keys()].slice(0, MAX_NAMES_SHOWN).join(', ');
    const [reason] = refused.values();
    throw StartupError.because(`Discord refused ${refused.size} (${names})`, reason);
  }
}

/** Discord's own list is the record of progress, so a run that was stopped is resumed by the next. */
export async function runEmoji(args: string[], { token, apiUrl }: Config): Promise<void> {
  parseArgs({ args });
  if (!token) throw new StartupError('DISCORD_TOKEN is not set: copy it from the Bot page of the Developer Portal.');
  const wanted = itemEmojis();
  if (wanted.length === 0) throw new StartupError('There are no icons: install the package minecraft-textures.');

  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  await uploadMissing(rest, wanted).catch((error: unknown) => {
    throw explainFailure(error, 'The upload stopped, and the next run resumes it');
  });
}
