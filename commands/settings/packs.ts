import { z } from 'zod';
import { loadSources } from '../../src/book-loader/books.js';
import { findServerVersion } from '../../src/book-loader/open-game.js';
import { refOf } from '../../src/book-loader/ref.js';
import { replyPrivately } from '../../src/bot/answer.js';
import { namesLike } from '../../src/bot/choices.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireManager } from '../../src/bot/context.js';
import { fileOption, type Suggest, textOption } from '../../src/bot/options.js';
import { isBedrock } from '../../src/minecraft/books/versions.js';
import { cleanName } from '../../src/minecraft/packs/ids.js';
import { MAX_SERVER_PACKS } from '../../src/minecraft/packs/limits.js';
import { checkInWorker } from '../../src/minecraft/packs/threads.js';
import { type ActivePacks, changePacks, packId, packsSection } from '../../src/store/guild-packs.js';
import { requireSettings } from '../../src/store/outage.js';
import { message } from '../../src/text/message.js';
import { refusal } from '../../src/text/user-error.js';
import { noticeView, sayQuoted } from '../../src/views/notice.js';
import { packAddedView } from '../../src/views/settings/pack-added.js';

const activePacks = (context: Context): ActivePacks => requireSettings(context).guild(packsSection).active;

const keyOf = (name: string): string => cleanName(name.replace(/\.(zip|jar)\s*$/i, '')).toLowerCase();
const placeOf = (packs: ActivePacks, name: string): number =>
  packs.findIndex((pack) => keyOf(pack.name) === keyOf(name));

export const addPack = subcommand({
  name: 'add-pack',
  description: 'pack.add.description',
  options: z.object({ file: fileOption('pack.option.file') }),

  async run({ file }, context) {
    const { t, store } = context;
    const guildId = requireManager(context);
    const from = activePacks(context);
    const name = cleanName(file.name.replace(/\.(zip|jar)$/i, '')) || 'pack';
    // A new upload of a pack takes the old one's place.
    const old = placeOf(from, name);
    const others = from.filter((_, at) => at !== old);
    const place = old < 0 ? others.length : old;
    if (others.length >= MAX_SERVER_PACKS) throw refusal('pack.tooMany', { max: MAX_SERVER_PACKS });

    const version = await findServerVersion(context);
    if (isBedrock(version.base)) throw refusal('pack.bedrock');
    const otherIds = others.map(({ id }) => id);
    const stored = await loadSources(store, guildId, refOf(version.base, otherIds));
    const { data, report } = await context.rateLimited(async () =>
      checkInWorker({ upload: await context.download(file), stored, place }),
    );

    const to = others.toSpliced(place, 0, { id: packId(guildId, data), name });
    if (!(await changePacks(store, guildId, { from, to, data }))) throw refusal('pack.changedMeanwhile');
    return replyPrivately(packAddedView(t, name, version.name, report));
  },
});

const suggestPacks: Suggest = async (typed, { settings, isManager }) =>
  namesLike(isManager ? settings.guild(packsSection).active.map(({ name }) => name) : [], keyOf(typed));

export const removePack = subcommand({
  name: 'remove-pack',
  description: 'pack.remove.description',
  options: z.object({ name: textOption('pack.option.name', { suggest: suggestPacks }) }),

  async run({ name }, context) {
    const guildId = requireManager(context);
    const from = activePacks(context);
    const place = placeOf(from, name);
    if (place < 0) throw refusal('pack.unknown', { name });
    const isDone = await changePacks(context.store, guildId, { from, to: from.toSpliced(place, 1) });
    if (!isDone) throw refusal('pack.changedMeanwhile');
    return replyPrivately(noticeView(sayQuoted(context.t, message('pack.removed', { name }))));
  },
});
