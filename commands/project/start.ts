import { z } from 'zod';
import { type Answer, reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import type { Attachment } from '../../src/bot/download.js';
import { form } from '../../src/bot/form.js';
import { textOption } from '../../src/bot/options.js';
import { formButton } from '../../src/bot/route.js';
import type { RecipeBook } from '../../src/minecraft/book.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { startProject } from '../../src/minecraft/project/changes.js';
import { requireSettings } from '../../src/store/outage.js';
import { createProject, listProjectHeads, MAX_OPEN_PROJECTS, MAX_PROJECTS } from '../../src/store/projects.js';
import { defaultSettings } from '../../src/store/settings.js';
import { nameKey } from '../../src/text/name-words.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal } from '../../src/text/user-error.js';
import { customId } from '../../src/views/custom-id.js';
import { startProjectId } from '../../src/views/plan/ids.js';
import { memberPlans } from '../plan/member-plans.js';
import { newPlan, planOptions } from '../plan/new-plan.js';
import { buildOptions, listField, readBuild } from '../plan/read-list.js';
import { MAX_NAME_LENGTH } from './access.js';
import { boardOf } from './show.js';

/** A project is the server's, so it takes the server's version and farms and none of its starter's own. */
const asServer = (context: Context): Context => ({
  ...context,
  settings: { ...requireSettings(context), user: defaultSettings.user },
});

export async function requireRoom(context: Context, { isNew }: { isNew: boolean }): Promise<string[]> {
  const heads = await listProjectHeads(context.store, requireGuild(context));
  if (heads.filter(({ closedAt }) => closedAt === null).length >= MAX_OPEN_PROJECTS) {
    throw refusal('project.error.tooManyOpen', { max: MAX_OPEN_PROJECTS });
  }
  if (isNew && heads.length >= MAX_PROJECTS) throw refusal('project.error.tooMany', { max: MAX_PROJECTS });
  return heads.map(({ name }) => name);
}

async function requireFreeName(context: Context, typed: string): Promise<string> {
  const name = plainText(typed).replace(/[\p{Cc}\p{Cs}]/gu, '');
  if (!name || name.length > MAX_NAME_LENGTH) throw refusal('project.error.name', { max: MAX_NAME_LENGTH });
  const taken = await requireRoom(context, { isNew: true });
  if (taken.some((other) => nameKey(other) === nameKey(name))) throw refusal('project.error.nameTaken', { name });
  return name;
}

async function open(context: Context, name: string, book: RecipeBook, plan: SavedPlan): Promise<Answer> {
  const project = await startProject(book, { ...plan, picture: false, export: undefined, storage: undefined });
  const { store, userId: ownerId, t } = context;
  const stored = await createProject(store, {
    guildId: requireGuild(context),
    name,
    language: t.language,
    ownerId,
    project,
  });
  if (!stored) throw refusal('project.error.nameTaken', { name });
  return reply(await boardOf(context, stored));
}

async function startFrom(
  source: string | Attachment,
  typed: { name: string; times: string },
  version: string,
  context: Context,
) {
  const name = await requireFreeName(context, typed.name);
  const options = z.object(planOptions).parse({ version: version || undefined });
  const { game, saved } = await readBuild(asServer(context), source, typed.times, options);
  return open(context, name, game.book, saved);
}

const nameField = { name: 'name', label: 'project.start.name' } as const;

const listForm = form({
  id: customId('project.start', z.tuple([z.string()])),
  title: 'project.start.title',
  fields: [nameField, listField, { name: 'times', label: 'build.form.times', optional: true }],
  submit: ([version], typed, context) => startFrom(typed.list, typed, version, context),
});

/** The plan keeps its picks. Its stock was one member's, so it is left for them to deliver. */
const planForm = form({
  id: customId('project.adopt', z.tuple([z.string()])),
  title: 'project.start.title',
  fields: [{ ...nameField, hint: 'project.start.fromPlan' }],
  async submit([planId], typed, context) {
    const name = await requireFreeName(context, typed.name);
    const { game, saved, solved } = await memberPlans.open(context, planId);
    const { farms } = newPlan(asServer(context), game, saved.list, z.object(planOptions).parse({}));
    const list = saved.max ? { ...saved.list, rows: [...solved.targets] } : saved.list;
    return open(context, name, game.book, { ...saved, list, max: false, farms, decisions: undefined });
  },
});

const fromPlan = formButton(startProjectId, ([planId], context) => {
  requireGuild(context);
  return planForm.open(context.t, [planId]);
});

export const start = subcommand({
  name: 'start',
  description: 'project.start.description',
  example: 'name:Sorter list:64 hoppers, 8 chests',
  options: z.object({
    name: textOption('project.start.name', { maxLength: MAX_NAME_LENGTH }),
    ...buildOptions,
    version: planOptions.version,
  }),
  routes: [fromPlan, ...listForm.routes, ...planForm.routes],

  async run({ name, list, file, times, version = '' }, context) {
    if (list && file) throw refusal('build.error.listAndFile');
    if (file) return startFrom(file, { name, times }, version, context);
    if (list) return listForm.submit([version], { name, list, times }, context);
    await requireFreeName(context, name);
    return listForm.open(context.t, [version], { name, times });
  },
});
