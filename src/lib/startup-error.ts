/** A host with several addresses fails with one error for each, and no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** A fault in the operator's set-up. It ends the program with its one sentence, and no stack trace. */
export class StartupError extends Error {
  override readonly name = 'StartupError';

  /** Ends the sentence with what a library or the system said, unless the cause is already explained. */
  static because(what: string, cause: unknown): StartupError {
    if (cause instanceof StartupError) return cause;
    return new StartupError(`${what}: ${messageOf(cause).replace(/\s+/g, ' ').replace(/\.$/, '')}.`);
  }
}
