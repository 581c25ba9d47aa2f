import { z } from 'zod';
import { exportFormats } from '../../minecraft/plan/saved-plan.js';
import { customId } from '../custom-id.js';

/**
 * Which message a control is on. The `board` belongs to everyone, so it is only ever redrawn, and the other screens
 * open from it in private. Those, and the `private` board, replace one another in place.
 */
const screenSchema = z.enum(['board', 'private', 'list', 'mine', 'ledger']);
export type Screen = z.infer<typeof screenSchema>;

/** How stock comes in. */
const kindSchema = z.enum(['delivered', 'made']);
export type Kind = z.infer<typeof kindSchema>;

export type Format = (typeof exportFormats)[number];

const project = z.string();
const number = z.coerce.number().int();
/** The digest of an item's id, or nothing. */
const line = z.string();
/** Made when a form opens, so that sending that form twice counts once. */
const formKey = z.string();
/** A form that was opened by a command, or to correct one, has no screen. */
const formScreen = screenSchema.or(z.literal(''));

/** From one screen to another. */
export const showId = customId('project.show', z.tuple([project, screenSchema, screenSchema]));
export const turnId = customId('project.turn', z.tuple([project, screenSchema, number]));
/** On no message: it draws the board that is kept up to date, with its export. */
export const refreshId = customId('project.live', z.tuple([project, z.enum(exportFormats).or(z.literal(''))]));
export const claimButtonId = customId('project.take', z.tuple([project, screenSchema, line]));
export const claimFormId = customId('project.claimed', z.tuple([project, screenSchema, line]));
export const releaseMenuId = customId('project.release', z.tuple([project]));
export const bringButtonId = customId('project.log', z.tuple([project, screenSchema, kindSchema, line]));
export const deliverFormId = customId('project.delivered', z.tuple([project, formScreen, formKey]));
export const madeFormId = customId('project.made', z.tuple([project, formScreen, formKey]));
export const noteButtonId = customId('project.note', z.tuple([project, screenSchema]));
export const noteFormId = customId('project.noted', z.tuple([project, formScreen]));
export const applyId = customId('project.apply', z.tuple([project, z.string()]));
export const undoButtonId = customId('project.undo', z.tuple([project, number]));
export const undoMenuId = customId('project.unlog', z.tuple([project]));
export const planButtonId = customId('project.plan', z.tuple([project, screenSchema]));
export const reopenId = customId('project.reopen', z.tuple([project]));
export const openMenuId = customId('project.open', z.tuple([]));
export const listPageId = customId('project.list', z.tuple([number]));

/** These are on the boards of format 2. */
export const claimMenuId = customId('project.claim', z.tuple([project, screenSchema]));
export const deliverMenuId = customId('project.bring', z.tuple([project, screenSchema]));
export const deliverLineFormId = customId('project.brought', z.tuple([project, screenSchema, line, formKey]));
export const deliverButtonId = customId('project.deliver', z.tuple([project, screenSchema]));
