import { type Message, type MessageKey, type MessageValues, message } from './message.js';

/** What a caller may branch on. Message keys are wording, and can change. */
export type ErrorCode =
  /** The input is at fault. Nearly every refusal is this. */
  | 'invalid'
  /** A number could be read in two ways. */
  | 'ambiguous'
  /** A list names no item that is known. */
  | 'noItems'
  /** It was done already, so there is nothing to correct. */
  | 'repeated'
  /** The member has asked for too much costly work. */
  | 'rateLimited'
  /** The workers are full, or the job took too long. */
  | 'busy';

/**
 * Input that cannot be used, as opposed to a bug. The error boundary translates it into a private reply, and
 * escapes and shortens every string value, so values are passed exactly as the user typed them.
 */
export class UserError extends Error {
  override readonly name = 'UserError';

  /** `reasons` has one for each thing that is wrong, such as each bad line of a list. */
  constructor(
    readonly reasons: readonly [Message, ...Message[]],
    readonly code: ErrorCode = 'invalid',
  ) {
    super(reasons[0].key);
  }

  /** The first of the reasons. */
  get reason(): Message {
    return this.reasons[0];
  }

  withCode(code: ErrorCode): UserError {
    return new UserError(this.reasons, code);
  }
}

export const refusal = <Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): UserError =>
  new UserError([message(key, ...values)]);

/** What `read` gives, or the refusal that it throws. A bug is thrown on. */
export function attempt<Value>(read: () => Value): Value | UserError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
