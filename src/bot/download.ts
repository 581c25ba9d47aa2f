import { z } from 'zod';
import type { Upload } from '../text/upload.js';
import { refusal, UserError } from '../text/user-error.js';
import { limits } from '../views/limits.js';

export const attachmentSchema = z.object({ name: z.string(), url: z.url(), size: z.number() });
export type Attachment = z.infer<typeof attachmentSchema>;

export type Download = (attachment: Attachment, maxBytes?: number) => Promise<Upload>;

const CDN_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

/** Fetches from Discord's CDN or the configured API origin, and nowhere else: redirects are not followed. */
export function createDownload(apiUrl: string | undefined, timeoutMs = 15_000): Download {
  const origins = new Set(apiUrl ? [...CDN_ORIGINS, new URL(apiUrl).origin] : CDN_ORIGINS);

  return async ({ name, url, size }, maxBytes = limits.uploadBytes) => {
    const tooLarge = (): UserError => refusal('error.fileTooLarge', { name, mebibytes: maxBytes / 2 ** 20 });
    if (size > maxBytes) throw tooLarge();
    if (!origins.has(new URL(url).origin)) throw refusal('error.download', { name });
    try {
      const signal = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, { redirect: 'error', signal });
      if (!response.ok || !response.body) {
        await response.body?.cancel();
        throw new Error(`Status ${response.status}`);
      }
      const chunks: Uint8Array[] = [];
      let received = 0;
      // Once the headers are in, a garbage collection can cut `fetch` off from its signal.
      for await (const chunk of response.body.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal })) {
        received += chunk.length;
        if (received > maxBytes) throw tooLarge();
        chunks.push(chunk);
      }
      return { name, bytes: Buffer.concat(chunks) };
    } catch (error) {
      throw error instanceof UserError ? error : refusal('error.download', { name });
    }
  };
}
