import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { packageFile } from '../../lib/package-file.js';

/** Reads and checks a file of data/minecraft. */
export function readData<T>(name: string, schema: z.ZodType<T>): T {
  const json: unknown = JSON.parse(readFileSync(packageFile(`data/minecraft/${name}.json`), 'utf8'));
  // Compiling a schema costs more than it saves on a file that is seldom read.
  return schema.parse(json, { jitless: true });
}
