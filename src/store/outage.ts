import type { Log } from '../log.js';
import type { PlainKey } from '../text/message.js';
import { refusal } from '../text/user-error.js';
import type { Settings } from './settings.js';
import { StoreUnavailable } from './unavailable.js';

/** Where one request records what its answer had to do without. */
export interface Warnings {
  readonly log: Log;
  /** Shown to the member above the answer. */
  readonly warnings: Set<PlainKey>;
}

/** For storage that an answer can do without: if the database is out of reach, warns and gives `undefined`. */
export async function orWarn<Result>(
  { log, warnings }: Warnings,
  warning: PlainKey,
  work: Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    log.warn({ err: error }, 'Answering without the database');
    warnings.add(warning);
    return undefined;
  }
}

/** The settings, or a refusal if they could not be read: for work in which the defaults cannot stand in for them. */
export function requireSettings({ settings }: { readonly settings: Settings }): Settings {
  if (!settings.areStored) throw refusal('error.database');
  return settings;
}
