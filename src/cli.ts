#!/usr/bin/env node
import { createRequire } from 'node:module';
import { usage } from './cli/usage.js';
import { type Config, loadEnvFile, readConfig } from './config.js';
import { StartupError } from './lib/startup-error.js';

type Subcommand = (args: string[], config: Config) => Promise<void>;

/** Each is loaded when it is run, so printing a recipe book does not wait for discord.js. */
const subcommands = new Map<string, () => Promise<Subcommand>>([
  ['start', async () => (await import('./cli/start.js')).runStart],
  ['recipes', async () => (await import('./cli/recipes.js')).runRecipes],
  ['import', async () => (await import('./cli/import.js')).runImport],
  ['emoji', async () => (await import('./cli/emoji.js')).runEmoji],
  ['scan', async () => (await import('./cli/scan.js')).runScan],
  ['backup', async () => (await import('./cli/backup.js')).runBackup],
  ['restore', async () => (await import('./cli/backup.js')).runRestore],
]);

async function main(words: string[]): Promise<void> {
  const [name = 'help', ...args] = words;
  if (name === 'help' || words.includes('--help') || words.includes('-h')) return console.log(usage);
  if (name === '--version' || name === '-v') return console.log(createRequire(import.meta.url)('#manifest').version);
  const load = subcommands.get(name);
  if (!load) throw new StartupError(`There is no command “${name}”: see quartermaster --help.`);
  loadEnvFile();
  const config = readConfig(process.env);
  await (await load())(args, config);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error((await import('./cli/terminal.js')).explain(error));
  process.exit(1);
}
