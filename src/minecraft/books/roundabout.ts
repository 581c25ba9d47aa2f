import { memoize } from '../../lib/collections.js';
import type { Candidate, CandidatesOf } from './candidates.js';
import type { Defaults } from './defaults.js';

const GEAR = /_(sword|spear|pickaxe|axe|shovel|hoe|helmet|chestplate|leggings|boots|armor)$/;
/** Small change: split off a whole item, where a storage block is packed from whole items. */
const FRACTION = /nugget|_planks$|(^|[:_])(tiny|small)_/;
const BLOCK = /(^|[:_])block($|_)/;
const STORAGE_SIZES = [4, 8, 9];
/** The words by which mods name a part of something, and a quantity of it packed together. */
const PIECE = /^(slices?|pieces?|portions?|wedges?|half|halves|leaf|leaves|chunks?|bits?|shards?|fragments?|nuggets?)$/;
const PACKED = /^(block|bricks|pillar|tiles|crate|bale|sack|bag|basket)$/;
/** How many recipes may lie between a gem's block and a form of it that unpacks too: cut, then smelted, then chiselled. */
const MAX_RESHAPINGS = 3;
/** Keeps that search short in a pack where thousands of blocks can be cut from one another. */
const MAX_SOURCES = 8;

const wordsOf = (item: string): string[] => item.slice(item.indexOf(':') + 1).split('_');
const isPacked = (item: string): boolean => wordsOf(item).some((word) => PACKED.test(word));

/** `tart_slice` and `slice_of_tart` are pieces of `tart`, and `tin_nugget` of `tin_ingot`. */
function isPieceOf(piece: string, whole: string): boolean {
  const words = wordsOf(piece);
  const rest = words.filter((word) => !PIECE.test(word) && word !== 'of');
  if (rest.length === 0 || !words.some((word) => PIECE.test(word))) return false;
  return !isPacked(whole) && rest.every((word) => wordsOf(whole).includes(word));
}

/** `fluix_block` is a block of `fluix_crystal`. */
const isBlockOf = (block: string, item: string): boolean =>
  isPacked(block) && !isPacked(item) && wordsOf(block).some((word) => wordsOf(item).includes(word));

const needsItself = ({ recipe, inputs }: Candidate): boolean =>
  recipe.keeps === recipe.result || inputs.some(({ item }) => item === recipe.result);

/**
 * The recipes that a player would only choose to use up something at hand: unpacking a storage block, gathering nuggets
 * into an ingot, smelting down gear, joining slices, dyeing over a colour, copying.
 */
export function roundaboutAmong(candidatesOf: CandidatesOf, defaults: Defaults): (item: string) => Candidate[] {
  const packedFrom = memoize((block: string) => {
    const packings = candidatesOf(block).filter(({ recipe, inputCount }) => inputCount > recipe.count);
    return new Set(packings.map(({ soleInput }) => soleInput));
  });

  /** Whether a block is packed from an item, or is cut or smelted from one that is. */
  function isReshapedFrom(block: string, item: string): boolean {
    const forms = new Set([block]);
    for (let step = 0; step < MAX_RESHAPINGS; step++) {
      const reshapings = [...forms].flatMap((form) => candidatesOf(form).slice(0, MAX_SOURCES));
      for (const { soleInput } of reshapings) if (soleInput) forms.add(soleInput);
    }
    return [...forms].some((form) => packedFrom(form).has(item));
  }

  function undoes({ recipe: { result, count }, soleInput: input, inputCount }: Candidate): boolean {
    if (!input) return false;
    if (GEAR.test(input)) return !GEAR.test(result);
    if (count < inputCount) return FRACTION.test(input) && result.includes('ingot');
    // Halving a block into slabs unpacks nothing, even where a data pack can join them again.
    if (count < 4 * inputCount || FRACTION.test(result)) return false;
    if (defaults.avoidsReassembly && isPieceOf(result, input)) return false;
    if (packedFrom(input).has(result) || input === `${result}_block` || (count === 9 && BLOCK.test(input))) return true;
    return defaults.avoidsReassembly && isReshapedFrom(input, result);
  }

  /**
   * A mod's machines are not in the book, so a pie's slices and a gem's block seem to come from nowhere. Their names
   * tell that they are the result in another form; so does a proper recipe beside one that only joins such pieces.
   */
  function reassembles({ recipe: { result, count, station }, soleInput: input, inputCount }: Candidate): boolean {
    if (!defaults.avoidsReassembly || station !== 'crafting' || !input?.includes(':')) return false;
    const sources = candidatesOf(input);
    if (!sources.every(({ inputs }) => inputs.some(({ item }) => item === result))) return false;
    if (count >= inputCount) {
      const unpacks = inputCount === 1 && STORAGE_SIZES.includes(count) && !FRACTION.test(result);
      return unpacks && isBlockOf(input, result);
    }
    const hasProperRecipe = candidatesOf(result).some(({ soleInput }) => !soleInput);
    return isPieceOf(input, result) || (sources.length === 0 && count === 1 && hasProperRecipe && !isPacked(result));
  }

  function dyesOver({ recipe, inputs }: Candidate): boolean {
    const thing = defaults.colourOf(recipe.result)?.thing;
    if (!thing || thing === 'dye') return false;
    const dyed = inputs.map(({ item }) => defaults.colourOf(item)).find((input) => input?.thing === thing);
    return dyed !== undefined && !(defaults.dyesInBatches && dyed.colour === 'white' && recipe.count > 1);
  }

  return (item) => {
    const all = candidatesOf(item);
    // Coloured wool has no other recipe than dyeing.
    const hasUndyed = all.length > 1 && !all.every(dyesOver);
    return all.filter(
      (candidate) =>
        undoes(candidate) || reassembles(candidate) || needsItself(candidate) || (hasUndyed && dyesOver(candidate)),
    );
  };
}
