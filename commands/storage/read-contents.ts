import type { Context } from '../../src/bot/context.js';
import type { Attachment } from '../../src/bot/download.js';
import { MEBIBYTE } from '../../src/lib/units.js';
import { pieceOf } from '../../src/minecraft/enchant/piece.js';
import type { Game } from '../../src/minecraft/game.js';
import { noteMessage, skipMessage } from '../../src/minecraft/input/list-messages.js';
import type { ListNote, ListRow, MaterialList } from '../../src/minecraft/input/material-list.js';
import { isAddition } from '../../src/minecraft/input/signs.js';
import { without } from '../../src/minecraft/project/holdings.js';
import type { ItemCount } from '../../src/minecraft/recipe.js';
import { type Area, readArea } from '../../src/minecraft/storage/area.js';
import { contentsOf } from '../../src/minecraft/storage/contents.js';
import type { readContainersFile } from '../../src/minecraft/storage/file.js';
import type { CountedContents } from '../../src/minecraft/storage/findings.js';
import { mergeStacks, type Stack } from '../../src/minecraft/storage/place.js';
import { message } from '../../src/text/message.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { jobOptionsFor, workerTask } from '../../src/workers/pool.js';

/** A played region is up to 12 MB, and Discord lets some members upload more than its usual 10. */
const MAX_FILE_BYTES = 50 * MEBIBYTE;
const MAX_SKIPPED_SHOWN = 5;
/** These say that a list's amounts may not be what lies in the chests. */
const DOUBTFUL_NOTES: readonly ListNote['kind'][] = ['noAmount', 'ticks', 'neededColumn', 'guessedColumns'];

const readInWorker = workerTask<typeof readContainersFile>('minecraft/storage/file', 'readContainersFile');

function stackOf({ item: id, count }: ItemCount): Stack {
  const { item, enchantments, uses } = pieceOf(id);
  return { item, count, ...(Object.keys(enchantments).length > 0 && { enchantments }), ...(uses > 0 && { uses }) };
}

interface ReadContents extends CountedContents {
  readonly mayBeMisread?: boolean;
}

/** Says which kinds the rows like "logs" are. A row that it leaves open is of the usual kind. */
type Kinds = (rows: readonly ListRow[]) => readonly ListRow[];

function contentsOfList({ names }: Game, list: MaterialList, area: Area | undefined, kindsOf: Kinds): ReadContents {
  const { skipped, notes } = list;
  if (area) throw refusal('storage.error.areaOfList');
  const rows = kindsOf(list.rows);
  const reasons = skipped.slice(0, MAX_SKIPPED_SHOWN).map((row) => skipMessage(row, names));
  if (skipped.length > reasons.length)
    reasons.push(message('storage.note.moreSkipped', { count: skipped.length - reasons.length }));
  if (rows.length === 0) throw new UserError([message('storage.error.noItems'), ...reasons]);
  // A chest holds logs of some one wood, so the reply says which was taken.
  const guessed = without(
    rows,
    list.rows.filter(({ anyOf }) => !anyOf),
  );
  const items = [...new Set(guessed.map(({ item }) => names.nameOf(item)))].join(', ');
  const woods = items ? [message('note.generalWords', { items })] : [];
  return {
    ...contentsOf('list', [{ stacks: mergeStacks(rows.map(stackOf)) }]),
    containerCount: 0,
    mayBeMisread: skipped.length > 0 || notes.some(({ kind }) => DOUBTFUL_NOTES.includes(kind)),
    notes: [...reasons, ...woods, ...notes.map((note) => noteMessage(note, names))],
  };
}

interface Given {
  readonly items?: string | undefined;
  readonly file?: Attachment | undefined;
  readonly area?: string | undefined;
}

/** Reads `items` or `file`, whichever was given: a list, a sheet, a schematic, a region file or a zip of them. */
export async function readContents(
  context: Context,
  game: Game,
  given: Given,
  kindsOf: Kinds = (rows) => rows,
): Promise<ReadContents> {
  const { items, file } = given;
  const area = given.area === undefined ? undefined : readArea(given.area);
  if (items && !file) {
    if (isAddition(items, game.names)) throw refusal('storage.error.plus', { text: items });
    const { readStockList } = await import('../../src/minecraft/input/list-text.js');
    return contentsOfList(game, readStockList(items, game.names), area, kindsOf);
  }
  if (items || !file) throw refusal('storage.error.itemsOrFile');
  const { t, progress } = context;
  return context.rateLimited(async () => {
    progress(t('build.downloading'));
    const upload = await context.download(file, MAX_FILE_BYTES);
    progress(t('storage.reading'));
    const contents = await readInWorker({ upload, area }, jobOptionsFor(upload));
    if (contents) return contents;
    const { readUpload } = await import('../../src/minecraft/input/upload.js');
    return contentsOfList(game, await readUpload(upload, game.names, undefined, true), area, kindsOf);
  });
}
