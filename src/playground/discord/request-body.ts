import type { IncomingMessage } from 'node:http';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { readBody } from '../../lib/http.js';
import { ApiError } from './api-error.js';
import type { Upload } from './cdn.js';
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from './limits/message.js';

export interface Sent {
  json: unknown;
  uploads: Upload[];
}

const tooLarge = () => new ApiError(413, Code.RequestEntityTooLarge, 'Request entity too large');

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    throw new ApiError(400, Code.RequestBodyContainsInvalidJSON, 'The request body contains invalid JSON.');
  }
}

/** Reads JSON, or Discord's multipart form: `payload_json` and any number of files. */
export async function readSent(request: IncomingMessage): Promise<Sent> {
  const bytes = await readBody(request, MAX_REQUEST_BYTES);
  if (!bytes) throw tooLarge();
  const contentType = request.headers['content-type'] ?? '';
  if (!contentType.startsWith('multipart/form-data')) return { json: parseJson(bytes.toString()), uploads: [] };

  const sent: Sent = { json: {}, uploads: [] };
  for (const [field, value] of await new Response(bytes, { headers: { 'content-type': contentType } }).formData()) {
    if (typeof value === 'string') sent.json = field === 'payload_json' ? parseJson(value) : sent.json;
    else if (value.size > MAX_FILE_BYTES) throw tooLarge();
    else sent.uploads.push({ name: value.name, data: Buffer.from(await value.arrayBuffer()) });
  }
  return sent;
}
