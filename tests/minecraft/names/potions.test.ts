import { expect, it } from 'vitest';
import { bundledBook } from '../../../src/minecraft/books/bundled.js';
import { suggestionsFor } from '../../../src/minecraft/input/material-list.js';
import { readTypedList } from '../../../src/minecraft/input/typed-list.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { counts } from '../input/items.js';

const names = createItemNames(bundledBook('26.2').items);

it.each([
  [
    'strong_strength_potion',
    ['potion of strength 2', 'Strength II potions', 'strength potion 2', 'strong strength pot'],
  ],
  ['strength_potion', ['potion of strength 1', 'Strength I potion']],
  ['long_swiftness_splash_potion', ['extended splash speed potion', 'splash speed potion (long)']],
  ['strong_slowness_tipped_arrow', ['slowness 4 arrows', 'strong tipped arrow of slowness']],
  ['strong_turtle_master_potion', ['turtle master 2 potion', 'potion of the turtle master 2']],
  ['healing_lingering_potion', ['lingering instant health potion']],
  ['firework_rocket_flight_3', ['rocket 3', 'flight 3 rockets', 'firework rocket duration 3', 'tier 3 fireworks']],
  ['firework_rocket', ['flight 1 rocket']],
  [undefined, ['2 potions of strength', 'potion of strength: 2', 'rocket x3', 'rocket (3)', 'rocket 4', 'speed 2']],
  [undefined, ['slowness 2 potion', 'long strength 2 potion', 'long healing potion', 'strength 3 potion']],
  [undefined, ['strength potion arrow', 'splash rocket 3', 'firework star 3', 'flower pot 2', 'arrow 2']],
])('finds %s', (id, texts) => {
  for (const text of texts) expect(names.find(text)?.id, text).toBe(id);
});

it.each([
  ['speed 2', 'strong_swiftness_potion'],
  ['Iron', 'iron_ingot'],
  ['bed', 'white_bed'],
])('offers the usual meaning of “%s” first, but does not take it', (text, id) => {
  expect([names.suggest(text, 1)[0].id, names.find(text)]).toEqual([id, undefined]);
});

it.each([
  ['3 potion of strength 2, 2 potions of strength', { strong_strength_potion: 3, strength_potion: 2 }],
  ['rocket x3, rocket: 2, rocket 64, rocket 1, rocket 2 stacks', { firework_rocket: 198 }],
  ['Firework Rocket, 3', { firework_rocket: 3 }],
  ['rocket flight 3, rocket 2: 64', { firework_rocket_flight_3: 1, firework_rocket_flight_2: 64 }],
  ['potion of strength 3, potion of night vision 2', { strength_potion: 3, night_vision_potion: 2 }],
])('tells the level from the amount in %j', (text, wanted) => {
  const list = readTypedList(text, names);
  expect([counts(list.rows), list.skipped]).toEqual([wanted, []]);
});

it.each([
  ['potion of strength 2', ['2 strength_potion', '1 strong_strength_potion']],
  ['rockets 3', ['3 firework_rocket', '1 firework_rocket_flight_3']],
  ['firework rocket 3 x 64', ['192 firework_rocket', '64 firework_rocket_flight_3']],
])('offers both readings of %j', (row, readings) => {
  const list = readTypedList(`stone 5, ${row}`, names);
  expect(counts(list.rows)).toEqual({ stone: 5 });
  expect(suggestionsFor(list).map(({ item, count }) => `${count} ${item}`)).toEqual(readings);
});

it.each([
  ['27 fire resistance potions 8 min', 'long_fire_resistance_potion'],
  ['27 fire resistance potions, 8 min', 'long_fire_resistance_potion'],
  ['27 fire resistance potions for 8 minutes', 'long_fire_resistance_potion'],
  ['27 ramuan tahan api, 8 menit', 'long_fire_resistance_potion'],
  ['27 Fire Resistance (8:00)', 'long_fire_resistance_potion'],
  ['fire resistance potion 8:00 x27', 'long_fire_resistance_potion'],
  ['27 8-minute fire res pots', 'long_fire_resistance_potion'],
  ['27 fire res pots 3 мин', 'fire_resistance_potion'],
  ['27 ramuan kekuatan 8 menit', 'long_strength_potion'],
  ['27 strength potions 1:30', 'strong_strength_potion'],
  ['27 strength potions (II)', 'strong_strength_potion'],
  ['27 strength potions (level 2)', 'strong_strength_potion'],
  ['27 slow falling potions - 1 min 30 s', 'slow_falling_potion'],
  ['27 speed potions (splash, extended)', 'long_swiftness_splash_potion'],
  ['27 arrows of slowness 0:30', 'long_slowness_tipped_arrow'],
  ['27 rockets (flight 3)', 'firework_rocket_flight_3'],
])('reads the form of %j', (row, item) => {
  const list = readTypedList(`${row}, 1 chest`, names);
  expect([counts(list.rows), list.skipped, list.notes]).toEqual([{ [item]: 27, chest: 1 }, [], []]);
});
