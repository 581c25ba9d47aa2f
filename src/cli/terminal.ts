import { StartupError } from '../lib/startup-error.js';
import { StoreUnavailable } from '../store/unavailable.js';
import { translators } from '../text/translator.js';
import { UserError } from '../text/user-error.js';

/** The command line speaks English. */
export const t = translators.en;

export const counted = (count: number, noun: string): string => `${t.number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The text of a pack or a world must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** What to tell the operator about a fault that is not a bug. A bug is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof StartupError) return printable(error.message);
  if (error instanceof UserError) return printable(error.reasons.map((reason) => t.say(reason)).join(' '));
  if (error instanceof StoreUnavailable) return explain(StartupError.because('The database cannot be used', error));
  if (!(error instanceof Error && 'code' in error)) throw error;
  if (error.code === 'ENOENT' && 'path' in error) return printable(`There is no file “${error.path}”.`);
  if ('syscall' in error) return explain(StartupError.because('The system refused', error));
  if (!String(error.code).startsWith('ERR_PARSE_ARGS')) throw error;
  // `parseArgs` names the word at fault, and then goes on for several sentences.
  return `${error.message.split(/\.(?:\s|$)/)[0]}: see quartermaster --help.`;
}
