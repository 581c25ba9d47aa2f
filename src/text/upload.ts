import { MEBIBYTE } from '../lib/units.js';
import { refusal } from './user-error.js';

const MAX_UPLOAD_BYTES = 10 * MEBIBYTE;

/** A user's file. Its name is only for refusals to quote: the content decides how it is read. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function refuseIfTooLarge({ name: source, bytes }: Upload): void {
  if (bytes.length > MAX_UPLOAD_BYTES) throw refusal('file.tooLarge', { source, max: MAX_UPLOAD_BYTES / MEBIBYTE });
}
