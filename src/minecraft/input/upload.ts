import { MessageChannel } from 'node:worker_threads';
import { refuseIfTooLarge, type Upload } from '../../text/upload.js';
import { jobOptionsFor, workerTask } from '../../workers/pool.js';
import type { ItemNames } from '../item-names.js';
import type { readFileJob } from './file.js';
import type { OnProgress } from './schematic/census.js';
import { isBedrockNbt } from './schematic/nbt.js';
import type { FileList } from './schematic-list.js';
import { isStructurePack } from './unpack.js';

const readInWorker = workerTask<typeof readFileJob>('minecraft/input/file', 'readFileJob');

export const isBedrockFile = (bytes: Uint8Array): boolean => isBedrockNbt(bytes) || isStructurePack(bytes);

/** Reads a list or a schematic without holding up this thread. Every refusal names the file. */
export async function readUpload(
  upload: Upload,
  names: ItemNames,
  onProgress?: OnProgress,
  isStock = false,
): Promise<FileList> {
  refuseIfTooLarge(upload);
  const { port1: listener, port2: port } = new MessageChannel();
  if (onProgress) listener.on('message', onProgress);
  try {
    const job = { upload, game: names.source, port, isStock };
    return await readInWorker(job, { ...jobOptionsFor(upload), transferList: [port] });
  } finally {
    listener.close();
  }
}
