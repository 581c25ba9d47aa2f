import { z } from 'zod';
import type { Answer } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import type { Attachment } from '../../src/bot/download.js';
import { form } from '../../src/bot/form.js';
import { textOption } from '../../src/bot/options.js';
import { formButton } from '../../src/bot/route.js';
import type { Game } from '../../src/minecraft/game.js';
import type { TypedPart } from '../../src/minecraft/input/part.js';
import type { Changed, Entry } from '../../src/minecraft/project/events.js';
import { blankSnapshot, decidedPlan } from '../../src/minecraft/project/snapshot.js';
import { farmsAndHabits } from '../../src/store/farms.js';
import { newId } from '../../src/store/ids.js';
import { createProject, requireRoom } from '../../src/store/projects.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal } from '../../src/text/user-error.js';
import { customId } from '../../src/views/custom-id.js';
import { startProjectId } from '../../src/views/plan/ids.js';
import { memberPlan } from '../plan/member-plans.js';
import { planOptions, planOptionsSchema } from '../plan/new-plan.js';
import { buildOptions, listField, partOptions, readBuild } from '../plan/read-list.js';
import { asServer } from './access.js';
import { openAt } from './open.js';
import { postBoard } from './show.js';

const MAX_NAME_LENGTH = 60;

async function requireFreeName(context: Context, typed: string): Promise<string> {
  const name = plainText(typed).replace(/[\p{Cc}\p{Cs}]/gu, '');
  if (!name || name.length > MAX_NAME_LENGTH) throw refusal('project.error.name', { max: MAX_NAME_LENGTH });
  await requireRoom(context.store, requireGuild(context), name);
  return name;
}

async function create(context: Context, name: string, game: Game, build: Omit<Changed, 'kind'>): Promise<Answer> {
  const { store, userId: started_by, t } = context;
  const plan = decidedPlan(game.book, { ...build.plan, picture: false, export: undefined });
  const head = { id: newId(), guild_id: requireGuild(context), name, language: t.language, started_by };
  const open = await openAt(
    context,
    { ...head, revision: 0, closed_at: null, members: new Map() },
    blankSnapshot(plan),
  );
  const { key } = open.viewer;
  const added: Entry = { ...build, kind: 'changed', plan, number: 0, member: key, author: key, at: Date.now() };
  open.project.apply(added);
  await createProject(store, open, { added, members: [open.viewer] });
  return postBoard(open);
}

async function startFrom(
  source: string | Attachment,
  typed: { name: string; times: string } & TypedPart,
  version: string,
  context: Context,
): Promise<Answer> {
  const { name: typedName, times, layers, region } = typed;
  const name = await requireFreeName(context, typedName);
  const options = { ...planOptionsSchema.parse({ version: version || undefined }), layers, region };
  const { game, saved, census, part } = await readBuild(asServer(context), source, times, options);
  return create(context, name, game, { plan: saved, census, part });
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
    const { game, saved, solved } = await memberPlan(context, planId).open();
    const { farms } = farmsAndHabits(asServer(context).settings, game.names);
    const list = saved.max ? { ...saved.list, rows: [...solved.targets] } : saved.list;
    return create(context, name, game, { plan: { ...saved, list, max: false, farms, decisions: undefined } });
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
    ...partOptions,
    version: planOptions.version,
  }),
  routes: [fromPlan, ...listForm.routes, ...planForm.routes],

  async run({ name, list, file, times, layers, region, version = '' }, context) {
    if (list && file) throw refusal('build.error.listAndFile');
    if (file) return startFrom(file, { name, times, layers, region }, version, context);
    if (layers || region) throw refusal('part.needsSchematic');
    if (list) return listForm.submit([version], { name, list, times }, context);
    await requireFreeName(context, name);
    return listForm.open(context.t, [version], { name, times });
  },
});
