import { type DestinationStream, type Logger, pino } from 'pino';
import { messageOf } from './lib/startup-error.js';

export type Log = Logger;

/** The addresses of interaction replies end in the interaction's token. */
const TOKEN_IN_URL = /(\/(?:interactions|webhooks)\/\d+\/)[^\s/"?\\]+/g;

/** Keeps named fields only: Discord's errors also carry the request, with a token and the user's text in it. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    message: messageOf(error),
    stack: error.stack,
    code: 'code' in error ? error.code : undefined,
    cause: error.cause === undefined ? undefined : describe(error.cause),
  };
}

export function createLog(
  level: string,
  secrets: readonly (string | undefined)[],
  destination: DestinationStream = process.stdout,
): Log {
  const scrub = (line: string): string =>
    secrets.reduce<string>(
      (text, secret) => (secret ? text.replaceAll(secret, '[hidden]') : text),
      line.replace(TOKEN_IN_URL, '$1[hidden]'),
    );
  return pino({ level, base: null, serializers: { err: describe }, hooks: { streamWrite: scrub } }, destination);
}
