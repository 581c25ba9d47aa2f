import { openGame } from '../../src/book-loader/open-game.js';
import type { Context } from '../../src/bot/context.js';
import type { Attachment } from '../../src/bot/download.js';
import { fileOption, textOption } from '../../src/bot/options.js';
import { MAX_AMOUNT } from '../../src/minecraft/amount.js';
import { bedrockVersion } from '../../src/minecraft/books/versions.js';
import type { Game } from '../../src/minecraft/game.js';
import type { MaterialList } from '../../src/minecraft/input/material-list.js';
import { isWhole, type Part, readPart, type TypedPart } from '../../src/minecraft/input/part.js';
import type { Census } from '../../src/minecraft/input/schematic/census.js';
import { listOfPart } from '../../src/minecraft/input/schematic-list.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { Tally } from '../../src/minecraft/tally.js';
import { readWhole } from '../../src/text/numbers.js';
import { refusal } from '../../src/text/user-error.js';
import { limits } from '../../src/views/limits.js';
import { type DraftPlan, draftPlan } from './draft-plan.js';
import type { PlanOptions } from './new-plan.js';

/** What a build is made of, for /build and /project alike. */
export const buildOptions = {
  list: textOption('build.option.list', { maxLength: limits.textInput }).optional(),
  file: fileOption('build.option.file').optional(),
  times: textOption('build.option.times').default(''),
};

/** Which part of a schematic to build. `readPart` reads them. */
export const partOptions = {
  layers: textOption('part.option.layers', { maxLength: 40 }).optional(),
  region: textOption('part.option.region').optional(),
};

export const listField = {
  name: 'list',
  label: 'build.form.list',
  hint: 'build.form.listHint',
  placeholder: 'build.form.placeholder',
  multiline: true,
} as const;

export function readTimes(text: string): number {
  const times = readWhole(text.trim().replace(/^[x×]|[x×]$/i, '') || '1');
  if (times < 1 || times > MAX_AMOUNT) throw refusal('build.error.times', { text, max: MAX_AMOUNT });
  return Number(times);
}

/** Refuses a build that needs too much of an item. */
export function checkAmounts({ names }: Game, { list, useContents, times }: SavedPlan): void {
  const rows = [...list.rows, ...((useContents && list.contents) || [])];
  const over = new Tally(rows).counts().find(({ count }) => count * times > MAX_AMOUNT);
  if (over) throw refusal('build.error.tooMuch', { times, item: names.nameOf(over.item), max: MAX_AMOUNT });
}

/** A list, and for a schematic what it takes to make the list of another part without the file. */
interface BuildList {
  readonly list: MaterialList;
  readonly part: Part;
  readonly census?: Census | undefined;
}

/** Downloads the list if it is a file, and gives `use` a function that reads it with the item names of any one game. */
async function withList<Result>(
  context: Context,
  source: string | Attachment,
  typed: TypedPart,
  use: (read: (game: Game, isStock?: boolean) => Promise<BuildList>, isBedrock?: boolean) => Promise<Result>,
): Promise<Result> {
  if (typeof source === 'string') {
    const { readListText } = await import('../../src/minecraft/input/list-text.js');
    return use(async ({ names }, isStock) => ({
      list: readListText(source, names, source, isStock),
      part: readPart(undefined, typed),
    }));
  }
  const { t, progress } = context;
  progress(t('build.downloading'));
  return context.rateLimited(async () => {
    const upload = await context.download(source);
    const showShare = (share: number): void => progress(t('build.reading', { percent: Math.floor(share * 100) }));
    showShare(0);
    const { isBedrockFile, readUpload } = await import('../../src/minecraft/input/upload.js');
    return use(async ({ names }, isStock) => {
      const { census, ...whole } = await readUpload(upload, names, showShare, isStock);
      const part = readPart(census, typed);
      return { list: census && !isWhole(part) ? listOfPart(census, part, names, upload.name) : whole, part, census };
    }, isBedrockFile(upload.bytes));
  });
}

/** A list for a plan that has its game already. */
export const readBuildList = (context: Context, source: string | Attachment, game: Game, typed: TypedPart) =>
  withList(context, source, typed, (read) => read(game));

/** With `isStock` it is read as what someone has. */
export const readList = (context: Context, file: Attachment, game: Game, isStock = false): Promise<MaterialList> =>
  withList(context, file, {}, async (read) => (await read(game, isStock)).list);

/** A new build. Unless a version was chosen, a Bedrock structure is planned in Bedrock. */
export async function readBuild(
  context: Context,
  source: string | Attachment,
  timesText: string,
  options: PlanOptions & TypedPart,
): Promise<DraftPlan & Omit<BuildList, 'list'>> {
  const times = readTimes(timesText);
  return withList(context, source, options, async (read, isBedrock) => {
    const prefers = isBedrock ? bedrockVersion : undefined;
    const usual = await openGame(context, options.version, { readsLists: true, prefers });
    let chosen: Omit<BuildList, 'list'> = { part: {} };
    const { game, saved } = await draftPlan(context, usual, options, async (tried) => {
      const { list, ...rest } = await read(tried);
      chosen = rest;
      return list;
    });
    const fileName = typeof source === 'string' ? undefined : source.name;
    const build = { ...saved, isBuild: true, times, fileName };
    checkAmounts(game, build);
    return { ...chosen, game, saved: build };
  });
}
