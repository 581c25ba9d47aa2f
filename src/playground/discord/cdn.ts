import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { newId } from './ids.js';

export interface Upload {
  name: string;
  data: Buffer | string;
}

export interface Attachment {
  id: string;
  filename: string;
  title?: string;
  size: number;
  url: string;
}

/** Discord strips non-ASCII from a file's name, and then keeps the name, without its ending, as the title. */
function namesOf(name: string): Pick<Attachment, 'filename' | 'title'> {
  const filename = name.replace(/\P{ASCII}/gu, '');
  return filename === name ? { filename } : { filename, title: name.slice(0, name.length - extname(name).length) };
}

const MAX_STORED_BYTES = 64 * 2 ** 20;

/** Holds the newest attachments, the members' and the bot's alike. */
export class Cdn {
  private readonly files = new LRUCache<string, Buffer>({
    max: 1000,
    maxSize: MAX_STORED_BYTES,
    sizeCalculation: ({ length }) => length + 1,
  });

  constructor(private readonly origin: string) {}

  store({ name, data }: Upload): Attachment {
    const id = newId();
    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    this.files.set(id, bytes);
    const url = `${this.origin}/attachments/0/${id}/${encodeURIComponent(name)}?ex=0&is=0&hm=0`;
    return { id, ...namesOf(name), size: bytes.length, url };
  }

  read(id: string): Buffer | undefined {
    return this.files.get(id);
  }

  serve(id: string, response: ServerResponse): void {
    const bytes = this.files.get(id);
    if (bytes) response.setHeader('content-type', 'application/octet-stream').end(bytes);
    else response.writeHead(404).end();
  }
}
