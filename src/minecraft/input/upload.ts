import { MessageChannel } from 'node:worker_threads';
import { looksLikeWorkbook } from '../../text/table/file.js';
import { MAX_INLINE_BYTES, refuseIfTooLarge, type Upload } from '../../text/upload.js';
import { jobOptionsFor, workerTask } from '../../workers/pool.js';
import type { ItemNames } from '../item-names.js';
import { readFile, type work } from './file.js';
import type { OnProgress } from './schematic/census.js';
import { isBedrockNbt } from './schematic/nbt.js';
import type { FileList } from './schematic-list.js';
import { isGzip, isStructurePack } from './unpack.js';

const readInWorker = workerTask<typeof work>('minecraft/input/file', 'work');

export const isBedrockFile = (bytes: Uint8Array): boolean => isBedrockNbt(bytes) || isStructurePack(bytes);

/** Reads a list or a schematic without holding up this thread. Every refusal names the file. */
export async function readUpload(
  { name, bytes }: Upload,
  names: ItemNames,
  onProgress?: OnProgress,
  isStock = false,
): Promise<FileList> {
  refuseIfTooLarge({ name, bytes });
  if (bytes.length <= MAX_INLINE_BYTES && !isGzip(bytes) && !looksLikeWorkbook(bytes))
    return readFile({ name, bytes }, names, onProgress, isStock);

  const { port1: listener, port2: port } = new MessageChannel();
  if (onProgress) listener.on('message', onProgress);
  try {
    return await readInWorker(
      { upload: { name, bytes }, game: names.source, port, isStock },
      { ...jobOptionsFor({ name, bytes }), transferList: [port] },
    );
  } finally {
    listener.close();
  }
}
