import { popular, releases } from '../../../data/minecraft/releases.js';

export const defaultVersion = '26.2';
export const bedrockVersion = 'bedrock-26.30';

/** The oldest first. */
export const javaVersions: readonly string[] = releases.flatMap(([, ...versions]) => versions);
export const oldestVersion = javaVersions[0] ?? defaultVersion;
export const newestVersion = javaVersions.at(-1) ?? defaultVersion;

/** What the first release bundled. Any other name may be that of an operator's import, which keeps it. */
export const originalVersions: readonly string[] = ['26.2', '26.1', '1.21.11', '1.21.4'];

/** The versions that most players are on, the default first. Between them they have every item. */
export const mainVersions: readonly string[] = [
  ...new Set([defaultVersion, newestVersion, bedrockVersion, ...popular]),
];

/** In the order to list them: Bedrock, then Java's releases from the newest down. */
export const bundledVersions: readonly string[] = [bedrockVersion, ...javaVersions.toReversed()];

export const isBedrock = (version: string): boolean => version === bedrockVersion;

export const dataFormatOf = (version: string): number => releases.find((row) => row.includes(version))?.[0] ?? 0;

/** Whether a Java release is this other one, or came after it. */
export function isAtLeast(version: string, other: string): boolean {
  const unknown = [version, other].find((name) => !javaVersions.includes(name));
  if (unknown !== undefined) throw new Error(`Minecraft ${unknown} is not bundled`);
  return javaVersions.indexOf(version) >= javaVersions.indexOf(other);
}

/** Whether a rule that may be limited to some Java releases holds in this one. */
export const holdsIn = (version: string, { since, before }: { since?: string; before?: string }): boolean =>
  (!since || isAtLeast(version, since)) && !(before && isAtLeast(version, before));

/** `Java Edition v1.21.0` is `1.21`, and `Bedrock-26.30` is `bedrock 26.30`. */
const plainly = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/\b(minecraft|mc|java|edition|version)\b|\bv(?=\s*\d)|[-_]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\d),(?=\d)/g, '.')
    .replace(/^(\d+\.\d+)\.0$/, '$1');

/** The bundled version that a player means. Bedrock's 26.30 is 1.26.30 in the game's files. */
export function bundledVersionNamed(typed: string): string | undefined {
  const name = plainly(typed);
  if (/^(bedrock|mcbe|mcpe|be|pe|(bedrock )?(1\.)?26\.30)$/.test(name)) return bedrockVersion;
  if (name === '' && /java/i.test(typed)) return defaultVersion;
  return name === 'latest' ? newestVersion : javaVersions.find((version) => version === name);
}

/** Whether the text names a Java release from before the bundled ones. */
export const isOlderRelease = (typed: string): boolean => /^1\.1?\d(\.\d+)?$/.test(plainly(typed));
