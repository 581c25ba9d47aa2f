/** Every Java release that is bundled, the oldest first, under its data pack format. */
const RELEASES: readonly (readonly [format: number, ...versions: string[]])[] = [
  [15, '1.20', '1.20.1'],
  [18, '1.20.2'],
  [26, '1.20.3', '1.20.4'],
  [41, '1.20.5', '1.20.6'],
  [48, '1.21', '1.21.1'],
  [57, '1.21.2', '1.21.3'],
  [61, '1.21.4'],
  [71, '1.21.5'],
  [80, '1.21.6'],
  [81, '1.21.7', '1.21.8'],
  [88, '1.21.9', '1.21.10'],
  [94, '1.21.11'],
  [101, '26.1', '26.1.1', '26.1.2'],
  [107, '26.2'],
  [121, '26.3'],
];

export const defaultVersion = '26.2';
export const bedrockVersion = 'bedrock-26.30';

/** The oldest first. */
export const javaVersions: readonly string[] = RELEASES.flatMap(([, ...versions]) => versions);
export const oldestVersion = javaVersions[0] ?? defaultVersion;
export const newestVersion = javaVersions.at(-1) ?? defaultVersion;

/** What the first release bundled. Any other name may be that of an operator's import, which keeps it. */
export const originalVersions: readonly string[] = ['26.2', '26.1', '1.21.11', '1.21.4'];

/** The versions that most players are on, the default first. Between them they have every item. */
export const mainVersions: readonly string[] = [
  ...new Set([
    defaultVersion,
    newestVersion,
    bedrockVersion,
    '26.1',
    '1.21.11',
    '1.21.8',
    '1.21.4',
    '1.21.1',
    '1.20.1',
  ]),
];

/** In the order to list them: Bedrock, then Java's releases from the newest down. */
export const bundledVersions: readonly string[] = [bedrockVersion, ...javaVersions.toReversed()];

export const isBedrock = (version: string): boolean => version === bedrockVersion;

export const dataFormatOf = (version: string): number => RELEASES.find((row) => row.includes(version))?.[0] ?? 0;

/** Whether a Java release is this other one, or came after it. */
export function isAtLeast(version: string, other: string): boolean {
  const unknown = [version, other].find((name) => !javaVersions.includes(name));
  if (unknown !== undefined) throw new Error(`Minecraft ${unknown} is not bundled`);
  return javaVersions.indexOf(version) >= javaVersions.indexOf(other);
}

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
