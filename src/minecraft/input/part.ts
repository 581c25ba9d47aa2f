import { z } from 'zod';
import { nameKey, nameWords } from '../../text/name-words.js';
import { plainText } from '../../text/plain-text.js';
import { readOptions } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import { only, pattern, word } from '../words.js';
import type { Census } from './schematic/census.js';

/** A part of a schematic. Both ends of `layers` are included. With neither field it is the whole. */
export const partSchema = z.object({ layers: z.tuple([z.int(), z.int()]).optional(), region: z.string().optional() });
export type Part = z.infer<typeof partSchema>;
export type Layers = NonNullable<Part['layers']>;

/** The same as a member typed it. */
export interface TypedPart {
  readonly layers?: string | undefined;
  readonly region?: string | undefined;
}

/** 7, 1-20, "layers 1 to 20", and 20+ or 20- for all from there up. */
const LAYERS = pattern`^(?:${word('stage', 'layers')} ?)?(\d{1,9})(?: ?(-|\+$|\.{2,3}|${word('to')}) ?(\d{1,9})?)?$`;
const ALL = only('summary');

export const isWhole = ({ layers, region }: Part): boolean => !layers && region === undefined;

export const hasLayer = ({ layers }: Part, layer: number): boolean =>
  !layers || (layer >= layers[0] && layer <= layers[1]);

export const sharesRegion = ({ region }: Part, other: Part): boolean =>
  region === undefined || other.region === undefined || region === other.region;

export const overlaps = (one: Part, other: Part): boolean =>
  sharesRegion(one, other) && (hasLayer(one, other.layers?.[0] ?? 1) || hasLayer(other, one.layers?.[0] ?? 1));

export const isInside = ({ region, layers = [1, Infinity] }: Part, outer: Part): boolean =>
  (outer.region ?? region) === region && layers.every((layer) => hasLayer(outer, layer));

export const spanOf = (one: Layers, other: Layers): Layers => [Math.min(one[0], other[0]), Math.max(one[1], other[1])];

export const regionNames = ({ entries }: Census): string[] =>
  [...new Set(entries.map(({ region }) => region))].filter(Boolean);

/** A range may end above the top, as "1-99" does for all of a low build. */
export function readLayers({ height }: Census, text: string): Part['layers'] {
  if (!text || ALL.test(text)) return undefined;
  const [, first = 0, isRange, last] = LAYERS.exec(text) ?? [];
  const ends = [Number(first), Number(last ?? (isRange ? Infinity : first))];
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  if (from < 1 || from > height) throw refusal('part.badLayers', { text, height });
  return [from, Math.min(to, height)];
}

function readRegion(census: Census, text: string): Part['region'] {
  if (!text) return undefined;
  const names = regionNames(census);
  const spellings = [plainText, nameKey, (name: string): string => nameWords(name).join('') || name];
  const matches = spellings.map((spelt) => names.filter((name) => spelt(name) === spelt(text)));
  const [region] = matches.find(({ length }) => length === 1) ?? [];
  if (region || ALL.test(text)) return region;
  if (names.length === 0) throw refusal('part.noRegions', { text });
  throw refusal('part.unknownRegion', { text, names: names.join(', ') });
}

/** The part that `layers` and `region` ask for. Either may be "all". A list that is no schematic has no census. */
export function readPart(census: Census | undefined, typed: TypedPart): Part {
  const [layersText, regionText] = [plainText(typed.layers ?? ''), plainText(typed.region ?? '')];
  if (!layersText && !regionText) return {};
  if (!census) throw refusal('part.needsSchematic');
  return readOptions({ layers: () => readLayers(census, layersText), region: () => readRegion(census, regionText) });
}
