import { memoize, sortBy } from '../../lib/collections.js';
import type { RankedRecipe } from '../book.js';
import { stationSchema } from '../recipe.js';
import type { Candidate, CandidatesOf } from './candidates.js';
import type { Defaults } from './defaults.js';
import { keysOf, shortKey } from './keys.js';
import { inMakingOrder } from './making-order.js';
import { roundaboutAmong } from './roundabout.js';

/** What it takes to make one item without a stonecutter: so many gathered items, in so many steps. */
interface Effort {
  readonly material: number;
  readonly steps: number;
}
const GATHERING: Effort = { material: 1, steps: 0 };

interface Ranking {
  /** An item's distinct recipes, the best first. */
  ranked(item: string): RankedRecipe[];
  hasDefault(item: string): boolean;
}

const isRawMetal = (item: string): boolean => /(^|:)raw_/.test(item) && !item.endsWith('_block');
const stationRank = ({ recipe }: Candidate): number => stationSchema.options.indexOf(recipe.station);
/** Plain things have short names: iron ore before deepslate iron ore. */
const nameLength = ({ inputs }: Candidate): number => inputs.reduce((sum, { item }) => sum + item.length, 0);
const isCut = ({ recipe }: Candidate): boolean => recipe.station === 'stonecutting';

/** Whether a crafting recipe turns the block of a cut into as many items each: 3 stone into 6 slabs. */
function craftsAlike(cut: Candidate, { recipe, inputs: [input, ...others] }: Candidate): boolean {
  const [block] = cut.inputs;
  if (recipe.station !== 'crafting' || !block || input?.item !== block.item || others.length > 0) return false;
  return recipe.count * block.count === cut.recipe.count * input.count;
}

/**
 * Ranks the recipes of items, so that following the best always ends at something gathered. Saved plans depend on the
 * outcome: a new rule needs a new version of the defaults, and a switch in it.
 */
export function createRanking(candidatesOf: CandidatesOf, defaults: Defaults): Ranking {
  const roundaboutOf = roundaboutAmong(candidatesOf, defaults);
  const roundabout = new Set<Candidate>();
  const efforts = new Map<string, Effort>();
  const isDirect = (candidate: Candidate): boolean => !roundabout.has(candidate);

  /** What counts for more than thrift: the curated choice, the game's own items, raw metal. */
  function unusual({ recipe, inputs }: Candidate): (number | boolean)[] {
    const used = new Set(inputs.map(({ item }) => item));
    const usual = defaults.madeFrom.get(recipe.result)?.findIndex((item) => used.has(item)) ?? -1;
    return [
      usual < 0 ? Infinity : usual,
      !recipe.result.includes(':') && inputs.some(({ item }) => item.includes(':')),
      !inputs.some(({ item }) => isRawMetal(item)),
    ];
  }

  function effortOf({ recipe, inputs }: Candidate): Effort {
    let material = 0;
    let steps = 0;
    for (const { item, count } of inputs) {
      const effort = efforts.get(item) ?? GATHERING;
      material += effort.material * count;
      steps = Math.max(steps, effort.steps);
    }
    return { material: material / recipe.count, steps: steps + 1 };
  }

  const bestFirst = (candidates: readonly Candidate[]): readonly Candidate[] =>
    sortBy(candidates, (candidate) => {
      const { material, steps } = effortOf(candidate);
      const station = defaults.prefersCuts && isCut(candidate) ? -1 : stationRank(candidate);
      // Rounded, so that equal amounts tie however they were summed.
      return [
        roundabout.has(candidate),
        ...unusual(candidate),
        Math.fround(material),
        station,
        steps,
        nameLength(candidate),
      ];
    });

  /** The candidates that may become the default, unless they turn out to loop. */
  const eligibleOf = memoize((item: string): readonly Candidate[] => {
    for (const candidate of roundaboutOf(item)) roundabout.add(candidate);
    const direct = defaults.gathered.has(item) ? [] : candidatesOf(item).filter(isDirect);
    return sortBy(direct, (candidate) => [...unusual(candidate), stationRank(candidate)]);
  });

  /** Works out the effort of an item, and first that of everything it can be made from. */
  const measure = inMakingOrder(eligibleOf, (item) => {
    for (const candidate of eligibleOf(item)) {
      if (!candidate.inputs.every((input) => efforts.has(input.item))) roundabout.add(candidate);
    }
    const sound = eligibleOf(item).filter(isDirect);
    const best = bestFirst(sound.every(isCut) ? sound : sound.filter((candidate) => !isCut(candidate)))[0];
    efforts.set(item, best ? effortOf(best) : GATHERING);
  });

  function hasDefault(item: string): boolean {
    measure(item);
    return efforts.get(item) !== GATHERING;
  }

  function rankedOf(candidate: Candidate, key: string, atTable?: RankedRecipe): RankedRecipe {
    // One shape for all, which keeps the solver's code quick.
    const { station, result, count, ingredients, grid, ticks, xp, action, keeps, trade } = candidate.recipe;
    const isRoundabout = roundabout.has(candidate);
    return {
      station,
      result,
      count,
      ingredients,
      grid,
      ticks,
      xp,
      action,
      keeps,
      trade,
      key,
      roundabout: isRoundabout,
      atTable,
    };
  }

  function ranked(item: string): RankedRecipe[] {
    const candidates = candidatesOf(item);
    measure(item);
    if (candidates.length < 2) return candidates.map((only) => rankedOf(only, shortKey(only.recipe)));
    for (const { inputs } of candidates) for (const input of inputs) measure(input.item);
    const sorted = bestFirst(candidates);
    // A stone has many cuts, which must not bury the recipe that needs no stonecutter.
    const uncut = sorted.find((candidate) => !isCut(candidate) && isDirect(candidate));
    const order = sortBy(sorted, (candidate) => [candidate !== sorted[0], candidate !== uncut]);
    const keys = keysOf(order.map(({ recipe }) => recipe));
    const crafted = uncut && rankedOf(uncut, keys.get(uncut.recipe) ?? '');
    return order.flatMap((candidate) => {
      const key = keys.get(candidate.recipe);
      if (!key) return [];
      if (crafted && candidate === uncut) return crafted;
      const hasTwin = defaults.prefersCuts && isCut(candidate) && uncut && craftsAlike(candidate, uncut);
      return rankedOf(candidate, key, hasTwin ? crafted : undefined);
    });
  }

  return { ranked, hasDefault };
}
