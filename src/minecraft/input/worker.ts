import type { MessagePort } from 'node:worker_threads';
import { looksLikeWorkbook } from '../../text/table/file.js';
import type { Upload } from '../../text/upload.js';
import type { ItemNames } from '../item-names.js';
import { createItemNames } from '../names/index.js';
import { readFile, readWorkbookList } from './file.js';
import type { FileList } from './schematic-list.js';
import { isStructurePack } from './unpack.js';

interface Job {
  readonly upload: Upload;
  readonly names: ItemNames['source'];
  readonly progress: MessagePort;
  readonly isStock: boolean;
}

/** Runs in a worker thread. */
export async function work({ upload, names, progress, isStock }: Job): Promise<FileList> {
  const itemNames = createItemNames(names.items, names.translations, names.isBedrock);
  if (looksLikeWorkbook(upload.bytes) && !isStructurePack(upload.bytes))
    return readWorkbookList(upload, itemNames, isStock);
  return readFile(upload, itemNames, (share) => progress.postMessage(share), isStock);
}
