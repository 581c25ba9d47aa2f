import { StartupError } from '../lib/startup-error.js';
import { bundledVersionNamed, bundledVersions, originalVersions } from '../minecraft/books/versions.js';
import type { ImportName } from '../store/books.js';

/*
 * Plans store a ref, so its form never changes: a bundled version or `@` and an import's id, then a space and the id of
 * each of the server's packs. Ids are hashes of content, so a ref never comes to mean another book.
 */

export const refOf = (base: string, packIds: readonly string[]): string => [base, ...packIds].join(' ');

export function partsOf(ref: string): { base: string; importId: string | undefined; packIds: string[] } {
  const [base = '', ...packIds] = ref.split(' ');
  return { base, importId: base.startsWith('@') ? base.slice(1) : undefined, packIds };
}

export const isBundled = (ref: string): boolean => bundledVersions.includes(ref);

/** A name that no import can have. An operator may have used any other before that version was bundled. */
export const isReserved = (name: string): boolean => originalVersions.includes(name);

/** The ref of the version that has this name now: an import's, else a bundled one's. Imported names are in lower case. */
export function refNamed(name: string, imports: readonly ImportName[]): string | undefined {
  const bundled = bundledVersionNamed(name);
  const importOf = (wanted: string | undefined): ImportName | undefined =>
    imports.find((row) => row.kind === 'book' && row.name === wanted);
  const found = importOf(name.toLowerCase()) ?? importOf(bundled);
  return found ? `@${found.import_id}` : bundled;
}

export const importedBookNames = (imports: readonly ImportName[]): string[] =>
  imports.filter(({ kind }) => kind === 'book').map(({ name }) => name);

/** The bundled versions come last, since Discord shows only the first 25 suggestions. */
export const versionNames = (imports: readonly ImportName[]): string[] => [
  ...new Set([...importedBookNames(imports), ...bundledVersions]),
];

/** For the command line, where `what` is the word for the argument. */
export function requireRef(what: string, name: string, imports: readonly ImportName[]): string {
  const ref = refNamed(name, imports);
  if (!ref) throw new StartupError(`There is no ${what} “${name}”: there are ${versionNames(imports).join(', ')}.`);
  return ref;
}
