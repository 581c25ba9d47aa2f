import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { newId } from './ids.js';

export interface Upload {
  name: string;
  data: Buffer | string;
  /** The size to declare, where a test needs it to be untrue. */
  size?: number;
  /** Answers the download instead, to stall, redirect or fail it. */
  serve?: (response: ServerResponse) => void;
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
  private readonly files = new LRUCache<string, { bytes: Buffer; serve: Upload['serve'] }>({
    max: 1000,
    maxSize: MAX_STORED_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
  });

  constructor(private readonly origin: string) {}

  store({ name, data, size, serve }: Upload): Attachment {
    const id = newId();
    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    this.files.set(id, { bytes, serve });
    const url = `${this.origin}/attachments/0/${id}/${encodeURIComponent(name)}?ex=0&is=0&hm=0`;
    return { id, ...namesOf(name), size: size ?? bytes.length, url };
  }

  read(id: string): Buffer | undefined {
    return this.files.get(id)?.bytes;
  }

  serve(id: string, response: ServerResponse): void {
    const file = this.files.get(id);
    if (!file) response.writeHead(404).end();
    else if (file.serve) file.serve(response);
    else response.setHeader('content-type', 'application/octet-stream').end(file.bytes);
  }
}
