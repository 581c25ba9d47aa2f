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

export const ids = {
  /** From one screen to another. */
  show: customId('project.show', z.tuple([project, screenSchema, screenSchema])),
  turn: customId('project.turn', z.tuple([project, screenSchema, number])),
  /** On no message: it draws the board that is kept up to date, with its export. */
  refresh: customId('project.live', z.tuple([project, z.enum(exportFormats).or(z.literal(''))])),
  claimButton: customId('project.take', z.tuple([project, screenSchema, line])),
  claimForm: customId('project.claimed', z.tuple([project, screenSchema, line])),
  releaseMenu: customId('project.release', z.tuple([project])),
  bringButton: customId('project.log', z.tuple([project, screenSchema, kindSchema, line])),
  deliverForm: customId('project.delivered', z.tuple([project, formScreen, formKey])),
  madeForm: customId('project.made', z.tuple([project, formScreen, formKey])),
  noteButton: customId('project.note', z.tuple([project, screenSchema])),
  noteForm: customId('project.noted', z.tuple([project, formScreen])),
  apply: customId('project.apply', z.tuple([project, z.string()])),
  undoButton: customId('project.undo', z.tuple([project, number])),
  undoMenu: customId('project.unlog', z.tuple([project])),
  planButton: customId('project.plan', z.tuple([project, screenSchema])),
  reopen: customId('project.reopen', z.tuple([project])),
  openMenu: customId('project.open', z.tuple([])),
  listPage: customId('project.list', z.tuple([number])),

  /** These are on the boards of format 2. */
  claimMenu: customId('project.claim', z.tuple([project, screenSchema])),
  deliverMenu: customId('project.bring', z.tuple([project, screenSchema])),
  deliverLineForm: customId('project.brought', z.tuple([project, screenSchema, line, formKey])),
  deliverButton: customId('project.deliver', z.tuple([project, screenSchema])),
};
