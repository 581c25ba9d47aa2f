import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { id } from './id.js';
import { it } from './it.js';
import { ms } from './ms.js';
import { nl } from './nl.js';
import { pl } from './pl.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { tr } from './tr.js';
import type { Meaning } from './types.js';
import { zh } from './zh.js';

/** Reports are worded as in the 2Moons engine, its clones, OGame and its converters, and in players' own summaries. */
const languages = [en, ru, id, ms, de, es, fr, it, nl, pl, pt, tr, zh];

/** The phrases of every language, since nobody says which one a text is in. */
export const wordsFor = (meaning: Meaning): string[] => [
  ...new Set(languages.flatMap((words) => words[meaning]?.split(', ') ?? [])),
];

export const unitAliases = (unitId: string): string[] =>
  languages.flatMap(({ units }) => units?.[unitId]?.split(', ') ?? []);

export const russianUnitName = (unitId: string): string | undefined => ru.units?.[unitId]?.split(', ')[0];
