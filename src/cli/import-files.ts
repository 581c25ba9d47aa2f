import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { z } from 'zod';
import { StartupError } from '../lib/startup-error.js';
import type { Archive } from '../minecraft/packs/archive.js';
import { findPacks } from '../minecraft/packs/find-packs.js';
import { readJson } from '../minecraft/packs/json.js';
import { isLanguageCode, readLanguage } from '../minecraft/packs/languages.js';
import { operatorLimits } from '../minecraft/packs/limits.js';
import { ENGLISH, emptyPack, type Pack } from '../minecraft/packs/pack.js';

/** The game's list of its assets, which it keeps under their hashes. */
const assetIndexSchema = z.object({
  objects: z.record(z.string(), z.object({ hash: z.string().regex(/^[0-9a-f]{40}$/) })),
});

function folderArchive(folder: string): Archive {
  const isFile = (path: string) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile();
  const found = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(isFile);
  const paths = new Set(found.map((path) => path.replaceAll(sep, '/')));
  return {
    name: basename(folder),
    paths: [...paths],
    read: (wanted) =>
      new Map(wanted.filter((path) => paths.has(path)).map((path) => [path, readFileSync(join(folder, path))])),
  };
}

function languagePack(path: string, code: string | undefined): Pack {
  const file = readLanguage(readFileSync(path));
  if (!file?.names.length) {
    throw new StartupError(`“${path}” is not a zip, a jar, or a language file with item names in UTF-8.`);
  }
  if (!code) throw new StartupError(`Which language is “${path}”? Name it like zh_cn.json, or give one --language.`);
  const items = code === ENGLISH ? [...file.items] : [];
  return { ...emptyPack(basename(path)), items, languages: [{ code, names: file.names }] };
}

function indexedLanguages(
  path: string,
  { objects }: z.infer<typeof assetIndexSchema>,
  codes: readonly string[],
): Pack[] {
  if (codes.length === 0) throw new StartupError(`Say which languages to take from “${path}”, as in --language zh_cn.`);
  return codes
    .filter((code) => code !== ENGLISH)
    .map((code) => {
      const hash = objects[`minecraft/lang/${code}.json`]?.hash;
      if (!hash) throw new StartupError(`“${path}” lists no language “${code}”.`);
      return {
        ...languagePack(join(dirname(path), '..', 'objects', hash.slice(0, 2), hash), code),
        source: `${code}.json`,
      };
    });
}

function packsAt(path: string, codes: readonly string[]): Pack[] {
  if (statSync(path).isDirectory()) return findPacks(folderArchive(path), operatorLimits);
  const bytes = readFileSync(path);
  const name = basename(path);
  if (bytes.toString('latin1', 0, 2) === 'PK' || /\.(zip|jar)$/i.test(name))
    return findPacks({ name, bytes }, operatorLimits);

  const index = assetIndexSchema.safeParse(readJson(bytes)).data;
  if (index) return indexedLanguages(path, index, codes);
  const named = /^[a-z]{2,3}[_-][a-z]{2,4}(?![a-z])/i.exec(name)?.[0].toLowerCase().replace('-', '_');
  return [languagePack(path, named ?? (codes.length === 1 ? codes[0] : undefined))];
}

/** The packs in a jar, a zip, a folder, a language file or an asset index. `codes` are the languages asked for. */
export function readImportFile(path: string, codes: readonly string[]): Pack[] {
  const wrong = codes.find((code) => !isLanguageCode(code));
  if (wrong !== undefined) throw new StartupError(`“${wrong}” is not one of the game’s language codes, such as zh_cn.`);
  const packs = packsAt(path, codes);
  if (packs.length === 0) throw new StartupError(`“${path}” holds no data pack, mod or language file.`);
  return packs;
}
