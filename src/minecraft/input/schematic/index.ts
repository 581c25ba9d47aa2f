import { refusal } from '../../../text/user-error.js';
import { MAX_BLOCKS, MAX_KINDS, MAX_NESTING } from '../limits.js';
import { BadSchematic } from './nbt.js';

/** Runs a reader of NBT, and turns its faults into refusals that name the file. */
export function orRefusal<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadSchematic)) throw error;
    if (error.fault === 'tooDeep') throw refusal('file.tooDeep', { source, max: MAX_NESTING });
    if (error.fault === 'tooManyBlocks') throw refusal('file.tooManyBlocks', { source, max: MAX_BLOCKS });
    if (error.fault === 'tooManyKinds') throw refusal('list.tooManyKinds', { source, max: MAX_KINDS });
    throw refusal(`file.${error.fault}`, { source });
  }
}
