import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { renamedIds } from '../../../data/minecraft/input/other-names.js';
import { once } from '../../lib/collections.js';
import { plainItem } from '../../minecraft/enchant/piece.js';

type IconFiles = (item: string) => string | undefined;

const indexSchema = z.object({ latestVersion: z.string() });
const manifestSchema = z.object({
  items: z.array(z.object({ id: z.string(), potion: z.string().optional(), texture: z.string() })),
});

const { resolve } = createRequire(import.meta.url);
const readJson = (file: string): unknown => JSON.parse(readFileSync(resolve(file), 'utf8'));
const bare = (id: string): string => id.replace('minecraft:', '');

/** The file of each item's icon. Potions are named as our books name them: `long_swiftness_splash_potion`. */
function readTextures(source: string): Map<string, string> {
  const { latestVersion } = indexSchema.parse(readJson(`${source}/manifest/index.json`));
  const entries = ['manifest/potions', 'manifest'].flatMap(
    (folder) => manifestSchema.parse(readJson(`${source}/${folder}/${latestVersion}.json`)).items,
  );
  return new Map(
    entries.map(({ id, potion, texture }) => [potion ? `${bare(potion)}_${bare(id)}` : bare(id), texture]),
  );
}

/** The item itself, then what looks most like it. */
const lookalikes = (item: string): string[] => [
  item,
  item.replace(/^(\w*)water_bottle$/, 'water_$1potion'),
  item.replace(/^firework_rocket_flight_\d$/, 'firework_rocket'),
  item.replace(/^locator_map$/, 'map'),
  ...(renamedIds.find((ids) => ids.includes(item)) ?? []),
];

/** Finds icons in the package `source`. It is optional: where it is absent, no item has an icon. */
export function openIconFiles(source: string): IconFiles {
  let textures: Map<string, string>;
  let folder: string;
  try {
    textures = readTextures(source);
    folder = dirname(resolve(`${source}/assets/${textures.get('stone')}`));
  } catch {
    return () => undefined;
  }
  return (item) => {
    const texture = lookalikes(item)
      .map((id) => textures.get(id))
      .find(Boolean);
    return texture && join(folder, texture);
  };
}

const installed = once(() => openIconFiles('minecraft-textures'));

/** The path of an item's icon, a PNG of 32 by 32 pixels, if it has one. */
export const iconFileOf: IconFiles = (item) => installed()(plainItem(item));
