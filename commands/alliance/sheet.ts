import { z } from 'zod';
import { reply, showPage, update } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild, requireManager } from '../../src/bot/context.js';
import type { Attachment } from '../../src/bot/download.js';
import { choiceOption, fileOption, privateOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { loadMembers } from '../../src/store/bonuses.js';
import { importMembers, loadChanges, undoImport } from '../../src/store/member-imports.js';
import { message } from '../../src/text/message.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { changesPageId, exportView, importView, undoImportId } from '../../src/views/alliance/sheet.js';
import type { Card } from '../../src/views/card.js';
import { noticeView } from '../../src/views/notice.js';
import { changesFor } from '../../src/xterium/bonus/sheet/changes.js';
import { readSheet } from '../../src/xterium/bonus/sheet/read.js';
import { type Stat, stats } from '../../src/xterium/bonus/stats.js';

const turnPage = onButton(changesPageId, async ([importId, page], context) => {
  const changes = await loadChanges(context.store, { guildId: requireGuild(context), importId });
  if (changes.length === 0) throw refusal('sheet.tooOld');
  return showPage(importView(context.t, importId, changes, page), context);
});

const undo = onButton(undoImportId, async ([importId], context) => {
  const { t, store } = context;
  const { undone, kept } = await undoImport(store, { guildId: requireManager(context), importId });
  if (undone + kept === 0) throw refusal('sheet.tooOld');
  const lines = [t('sheet.undone', { count: undone }), ...(kept > 0 ? [t('sheet.kept', { count: kept })] : [])];
  return update(noticeView(lines.join('\n')));
});

async function importFile(file: Attachment, stat: Stat | undefined, context: Context): Promise<Card> {
  const { t, store, userId, download, rateLimited } = context;
  const tables = await rateLimited(userId, async () => {
    const { readTables } = await import('../../src/workers/read-tables.js');
    return readTables({ name: file.name, bytes: await download(file) });
  });
  const sheet = readSheet(tables, file.name, stat);
  const { importId, changes } = await importMembers(store, requireGuild(context), (saved, shared) =>
    changesFor(sheet.rows, saved, shared),
  );
  return importView(t, importId, changes, 0, sheet);
}

export const importSheet = subcommand({
  name: 'import',
  description: 'alliance.import.description',
  managersOnly: true,
  options: z.object({
    file: fileOption('alliance.option.file'),
    stat: choiceOption('alliance.option.stat', stats, (stat) => `bonus.stat.${stat}`).optional(),
    private: privateOption,
  }),
  routes: [turnPage, undo],

  async run({ file, stat, private: isPrivate }, context) {
    try {
      return reply(await importFile(file, stat, context), isPrivate);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError([message('sheet.notImported'), ...error.reasons], error.code);
    }
  },
});

export const exportSheet = subcommand({
  name: 'export',
  description: 'alliance.export.description',
  options: z.object({ private: privateOption }),
  run: async (options, context) =>
    reply(exportView(context.t, await loadMembers(context.store, requireGuild(context))), options.private),
});
