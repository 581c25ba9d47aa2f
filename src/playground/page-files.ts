import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, extname, join } from 'node:path';
import { packageFile } from '../lib/package-file.js';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

/** The page's files, by the path that each is served at. */
export function readPage(): Map<string, { type: string; bytes: Buffer }> {
  const folder = packageFile('src/playground/page');
  // On a system with no emoji font, the marks that tie dropdowns to nodes would all be the same empty box.
  const emoji = createRequire(import.meta.url).resolve('twemoji-colr-font/twemoji.woff2');
  const files = [...readdirSync(folder).map((name) => join(folder, name)), emoji];
  const read = (file: string) => ({
    type: TYPES.get(extname(file)) ?? 'application/octet-stream',
    bytes: readFileSync(file),
  });
  return new Map(files.map((file) => [`/${basename(file).replace('index.html', '')}`, read(file)]));
}
