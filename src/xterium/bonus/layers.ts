import Fraction from 'fraction.js';
import { sum } from '../resources.js';
import { hasArsenal, type Stat } from './stats.js';

export const layerNames = ['ordinary', 'general', 'arsenal', 'arsenal_power'] as const;
export type Layer = (typeof layerNames)[number];

/** The sum of each layer's bonuses, in percent. */
export type Layers = Readonly<Record<Layer, Fraction>>;

export const ZERO = new Fraction(0);

/** +40% is ×1.4. */
export const bracket = (percent: Fraction): Fraction => percent.div(100).add(1);

/** ×1.4 is +40%. */
export const bonusOf = (multiplier: Fraction): Fraction => multiplier.sub(1).mul(100);

export const appliesTo = (stat: Stat | undefined, layer: Layer): boolean =>
  layer === 'ordinary' || layer === 'general' || hasArsenal(stat);

/** Arsenal power has no bracket of its own: it strengthens the arsenal's bonus. */
export const strengthenedArsenal = (layers: Layers): Fraction => layers.arsenal.mul(bracket(layers.arsenal_power));

/** (1 + ordinary) × (1 + general) × (1 + arsenal × (1 + arsenal power)) */
export const multiplierOf = (layers: Layers): Fraction =>
  bracket(layers.ordinary)
    .mul(bracket(layers.general))
    .mul(bracket(strengthenedArsenal(layers)));

/** What the bonuses would give, in percent, if the layers were added and not multiplied. */
export const plainSum = (layers: Layers): Fraction =>
  sum([layers.ordinary, layers.general, strengthenedArsenal(layers)]);

/** How much the multiplier grows with one more percent in a layer. */
export const worthOfOnePercent = (layers: Layers, layer: Layer): Fraction =>
  multiplierOf({ ...layers, [layer]: layers[layer].add(1) }).sub(multiplierOf(layers));

/** The first bracket at or below zero, where the formula means nothing: two such would multiply to a gain. */
export function emptyBracket(layers: Layers): { layer: Layer; percent: Fraction } | undefined {
  const percents = { ...layers, arsenal: strengthenedArsenal(layers) };
  const layer = layerNames.find((name) => percents[name].lte(-100));
  return layer && { layer, percent: percents[layer] };
}
