import { z } from 'zod';
import { type Answer, reply, replyPrivately, update, updateOrCopy } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild, requireManager } from '../../src/bot/context.js';
import { attachmentSchema } from '../../src/bot/download.js';
import { choiceOption, fileOption, privateOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { loadAlliance, loadMembers } from '../../src/store/bonuses.js';
import { requireDraft, saveDraft } from '../../src/store/drafts.js';
import { importMembers, loadChanges, undoImport } from '../../src/store/member-imports.js';
import { loadNamesakes } from '../../src/store/member-names.js';
import { message } from '../../src/text/message.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { exportView } from '../../src/views/alliance/export.js';
import { answerId, changesPageId, importView, questionView, undoImportId } from '../../src/views/alliance/import.js';
import { noticeView } from '../../src/views/notice.js';
import { readTables } from '../../src/workers/read-upload.js';
import { changesFor, withNamesakes } from '../../src/xterium/bonus/sheet/changes.js';
import { topics } from '../../src/xterium/bonus/sheet/questions.js';
import { readSheet } from '../../src/xterium/bonus/sheet/read.js';
import { stats } from '../../src/xterium/bonus/stats.js';

/** While a question is open only the file's address is kept, and the answer downloads it again. */
const requestSchema = z.object({
  file: attachmentSchema,
  stat: z.enum(stats).optional(),
  isPrivate: z.boolean(),
  answers: z.partialRecord(z.enum(topics), z.boolean()),
});
type ImportRequest = z.infer<typeof requestSchema>;

async function importOrAsk(request: ImportRequest, context: Context) {
  const { file, stat, isPrivate, answers } = request;
  const { t, store, userId, download, rateLimited } = context;
  const guildId = requireManager(context);
  const tables = await rateLimited(async () => readTables(await download(file)));
  const sheet = readSheet(tables, file.name, stat, answers);
  if ('topic' in sheet)
    return replyPrivately(questionView(t, sheet, await saveDraft(store, userId, requestSchema, request)));

  const ids = sheet.rows.map(({ id }) => id);
  const rows = withNamesakes(sheet.rows, await loadNamesakes(store, guildId, ids));
  const imported = await importMembers(store, guildId, (saved, shared) => changesFor(rows, saved, shared));
  const affected = [...new Set(rows.map(({ stat }) => stat))];
  const alliances = await Promise.all(affected.map((one) => loadAlliance(store, guildId, one)));
  return reply(importView(t, imported, 0, { sheet, rows, alliances }), isPrivate);
}

const importFile = (request: ImportRequest, context: Context) =>
  importOrAsk(request, context).catch((error: unknown) => {
    throw error instanceof UserError
      ? new UserError([message('sheet.notImported'), ...error.reasons], error.code)
      : error;
  });

const answer = onButton(answerId, async ([draftId, topic, isYes], context): Promise<Answer> => {
  const request = await requireDraft(context.store, draftId, requestSchema);
  const outcome = await importFile({ ...request, answers: { ...request.answers, [topic]: isYes } }, context);
  // A question is private, so a public result is a message of its own.
  return outcome.isPrivate ? update(outcome.card) : update(noticeView(context.t('sheet.answered')), outcome);
});

const turnPage = onButton(changesPageId, async ([importId, page], context) => {
  const changes = await loadChanges(context.store, { guildId: requireGuild(context), importId });
  if (changes.length === 0) throw refusal('sheet.tooOld');
  return updateOrCopy(importView(context.t, { importId, changes }, page), context);
});

const undo = onButton(undoImportId, async ([importId], context) => {
  const { t, store } = context;
  const { undone, kept } = await undoImport(store, { guildId: requireManager(context), importId });
  if (undone + kept === 0) throw refusal('sheet.tooOld');
  const lines = [t('sheet.undone', { count: undone }), ...(kept > 0 ? [t('sheet.kept', { count: kept })] : [])];
  return update(noticeView(lines.join('\n')));
});

export const importSheet = subcommand({
  name: 'import',
  description: 'alliance.import.description',
  managersOnly: true,
  options: z.object({
    file: fileOption('alliance.option.file'),
    stat: choiceOption('alliance.option.stat', stats, (stat) => `bonus.stat.${stat}`).optional(),
    private: privateOption,
  }),
  routes: [answer, turnPage, undo],
  run: ({ file, stat, private: isPrivate }, context) => importFile({ file, stat, isPrivate, answers: {} }, context),
});

export const exportSheet = subcommand({
  name: 'export',
  description: 'alliance.export.description',
  options: z.object({ private: privateOption }),
  run: async (options, context) =>
    reply(exportView(context.t, await loadMembers(context.store, requireGuild(context))), options.private),
});
