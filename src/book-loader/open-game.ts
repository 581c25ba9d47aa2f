import { once } from '../lib/collections.js';
import { bundledItems, everyBundledItem } from '../minecraft/books/bundled.js';
import {
  bundledVersionNamed,
  bundledVersions,
  defaultVersion,
  isBedrock,
  isOlderRelease,
  mainVersions,
  newestVersion,
  oldestVersion,
} from '../minecraft/books/versions.js';
import type { Game } from '../minecraft/game.js';
import type { ItemNames } from '../minecraft/item-names.js';
import { type ImportName, listImports } from '../store/books.js';
import { packsSection } from '../store/guild-packs.js';
import { orWarn, requireSettings, type Warnings } from '../store/outage.js';
import { chosenLanguage, minecraftSection } from '../store/sections.js';
import type { Settings } from '../store/settings.js';
import type { Store } from '../store/store.js';
import type { PlainKey } from '../text/message.js';
import { refusal } from '../text/user-error.js';
import { loadBook } from './books.js';
import { languageCode, loadNames, type Nameable } from './names.js';
import { importedBookNames, isReserved, partsOf, refNamed, refOf, versionNames } from './ref.js';

/** Whose book is wanted. A handler's `Context` is one. */
export interface GameContext extends Warnings {
  readonly store: Store;
  readonly settings: Settings;
  readonly guildId: string | null;
  readonly locale: string;
}

type Imports = readonly ImportName[];

export interface GameOptions {
  /** A list may be in any imported language, whatever the member's own. */
  readonly readsLists?: boolean;
  /** The version to use, in place of the default, where no one has chosen one. */
  readonly prefers?: string | undefined;
}

const codeOf = ({ settings, locale }: GameContext): string | undefined =>
  languageCode(chosenLanguage(settings) ?? locale);

const importsIfReachable = async (context: GameContext, warning: PlainKey = 'warning.noImports'): Promise<Imports> =>
  (await orWarn(context, warning, context.store.withDeadline(listImports(context.store)))) ?? [];

/** The languages cost a query, which a member who needs only English is spared. */
const languagesFor = async (context: GameContext, { readsLists }: GameOptions): Promise<Imports> =>
  readsLists || codeOf(context) ? importsIfReachable(context) : [];

async function namesOf(context: GameContext, book: Nameable, imports: Imports): Promise<ItemNames> {
  const load = (languages: Imports): Promise<ItemNames> => loadNames(context.store, book, languages, codeOf(context));
  return (await orWarn(context, 'warning.noImports', load(imports))) ?? load([]);
}

async function loadGame(context: GameContext, ref: string, imports: Imports): Promise<Game> {
  const { book, languages } = await loadBook(context.store, context.guildId, ref);
  return { ref, book, names: await namesOf(context, { ref, items: book.items, languages }, imports) };
}

/** The game that a stored plan was made with. */
export async function reopenGame(context: GameContext, ref: string, options: GameOptions = {}): Promise<Game> {
  const { packIds } = partsOf(ref);
  if (packIds.length > 0) {
    const { active, retired } = requireSettings(context).guild(packsSection);
    const own = [...active.map(({ id }) => id), ...retired];
    if (!packIds.every((id) => own.includes(id))) throw refusal('game.packGone');
  }
  return loadGame(context, ref, await languagesFor(context, options));
}

export interface Version {
  /** What a setting stores. */
  readonly name: string;
  /** Its ref, without the server's packs. */
  readonly base: string;
  readonly imports: Imports;
}

/** A bundled version answers without the database, but warns if that might hide an import of the same name. */
function importsToFind(context: GameContext, name: string, options: GameOptions): Promise<Imports> {
  if (isReserved(name)) return languagesFor(context, options);
  return bundledVersionNamed(name) ? importsIfReachable(context, 'warning.onlyBundled') : listImports(context.store);
}

/** `setBy` is whose setting named the version, if it was not typed. */
async function versionNamed(
  context: GameContext,
  version: string,
  options: GameOptions,
  setBy?: 'own' | 'server',
): Promise<Version> {
  const imports = await importsToFind(context, version, options);
  const base = refNamed(version, imports);
  if (base)
    return { name: imports.find((row) => row.import_id === partsOf(base).importId)?.name ?? base, base, imports };
  if (setBy) throw refusal(`game.${setBy}VersionGone`, { version });
  if (isOlderRelease(version)) throw refusal('game.olderVersion', { version, oldest: oldestVersion });
  const others = ['bedrock', ...importedBookNames(imports)].join(', ');
  throw refusal('game.unknownVersion', { version, oldest: oldestVersion, newest: newestVersion, others });
}

/** The server's version, else the default, whatever the member has chosen. */
export function findServerVersion(context: GameContext, options: GameOptions = {}): Promise<Version> {
  const name = context.settings.guild(minecraftSection).version ?? options.prefers ?? defaultVersion;
  return versionNamed(context, name, options, 'server');
}

/** The version typed, else the member's own, else the server's, else the default. */
export function findVersion(context: GameContext, typed?: string, options: GameOptions = {}): Promise<Version> {
  if (typed?.trim()) return versionNamed(context, typed.trim(), options);
  const own = context.settings.user(minecraftSection).version;
  return own ? versionNamed(context, own, options, 'own') : findServerVersion(context, options);
}

/** The game for a new plan: a version, with the server's packs on top. Bedrock Edition takes no data packs. */
export async function openGame(context: GameContext, typed?: string, options: GameOptions = {}): Promise<Game> {
  const { base, imports } = await findVersion(context, typed, options);
  const packIds = isBedrock(base) ? [] : context.settings.guild(packsSection).active.map(({ id }) => id);
  return loadGame(context, refOf(base, packIds), imports);
}

/** Whether the version was typed, or set by the member or the server. If not, an item may decide it. */
export const isVersionChosen = ({ settings }: GameContext, typed: string | undefined): boolean =>
  Boolean(typed?.trim() || settings.user(minecraftSection).version || settings.guild(minecraftSection).version);

export const knownVersions = async (context: GameContext): Promise<string[]> =>
  versionNames(await importsIfReachable(context));

const everyItem = once((): Nameable => ({ ref: mainVersions.join(), items: everyBundledItem(), languages: new Map() }));

/** The other main versions that have an item of this name. */
export async function versionsWith(context: GameContext, game: Game, name: string): Promise<string[]> {
  const names = await namesOf(context, everyItem(), await languagesFor(context, {}));
  const item = names.find(name);
  const others = bundledVersions.filter((version) => mainVersions.includes(version) && version !== game.book.version);
  return others.filter((version) => item && bundledItems(version).has(item.id));
}
