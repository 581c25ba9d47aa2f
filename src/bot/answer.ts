import type { APIModalInteractionResponseCallbackData } from 'discord-api-types/v10';
import type { Card } from '../views/card.js';
import { type Context, isOwnMessage } from './context.js';

/** How a reply is kept up to date. */
export interface Live {
  /** What it shows, such as a project's id. Only a subject's newest message is edited, after each `markChanged`. */
  readonly subject: string;
  /** The custom id of a button, shown or not, that answers with an update. A refusal ends the editing. */
  readonly refreshId: string;
}

export interface Reply {
  readonly kind: 'reply';
  readonly card: Card;
  readonly isPrivate: boolean;
  /** Sent as a follow-up, which leaves the request's token able to change the clicked message. See `updateEarlier`. */
  readonly keepsToken?: boolean;
  /** Takes effect for a public reply in a server that has added the app. */
  readonly live?: Live;
}

export interface Update {
  readonly kind: 'update';
  readonly card: Card;
  /** A new message, sent after the update. */
  readonly followUp?: Reply | undefined;
  readonly reload?: () => Promise<Card>;
}

interface UpdateEarlier extends Pick<Update, 'card' | 'followUp'> {
  readonly kind: 'updateEarlier';
  readonly token: string;
  readonly done: Card;
}

/** What a handler wants done. Handlers return one, and the responder alone talks to Discord. */
export type Answer =
  Reply | Update | UpdateEarlier | { readonly kind: 'modal'; readonly modal: APIModalInteractionResponseCallbackData };

export const reply = (card: Card, isPrivate = false): Reply => ({ kind: 'reply', card, isPrivate });

export const replyPrivately = (card: Card): Reply => reply(card, true);

/** Replaces the message whose button or menu was used. */
export const update = (card: Card, followUp?: Reply): Answer => ({ kind: 'update', card, followUp });

/** A click changes the message only for the member who asked for it. Anyone else gets a private copy. */
export const updateOrCopy = (card: Card, context: Context): Answer =>
  isOwnMessage(context) ? update(card) : replyPrivately(card);

/**
 * For a message that many members change at once. `reload` makes the card again from what is stored. It is called after
 * the update has arrived, so the message ends up with every change, whichever process took each click.
 */
export const sharedUpdate = (card: Card, reload: () => Promise<Card>, followUp?: Reply): Answer => ({
  kind: 'update',
  card,
  reload,
  followUp,
});

/**
 * Replaces the message of an earlier click, by that click's token, and shows `done` in the message that was clicked now.
 * Once the token has run out, the card is shown there instead.
 */
export const updateEarlier = (token: string, { card, followUp }: Update, done: Card): Answer => ({
  kind: 'updateEarlier',
  card,
  followUp,
  token,
  done,
});
