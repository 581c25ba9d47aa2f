// Fails if imports run in a circle, between files or between folders. A folder counts as one part among its neighbours,
// and an import of a type counts like any other.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\(?\s*)'(\.[^']+)\.js'/g;

const files = ['src', 'commands', 'data']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll('\\', '/'));

/** `commands/` stands beside the folders of `src/`: it imports most of them, and `src/cli/` imports it. */
const stepsOf = (path) => path.replace(/^src\//, '').split('/');

/** For each part: the neighbours that it imports, each with one import that shows it. */
const imports = new Map();
for (const file of files) {
  for (const [, relative] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
    const target = `${posix.join(posix.dirname(file), relative)}.ts`;
    const depth = stepsOf(file).findIndex((step, at) => step !== stepsOf(target)[at]) + 1;
    const [from, to] = [file, target].map((path) => stepsOf(path).slice(0, depth).join('/'));
    imports.set(from, (imports.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
  }
}

const checked = new Set();
function check(part, trail) {
  if (trail.includes(part)) {
    const circle = [...trail.slice(trail.indexOf(part)), part];
    const examples = circle.slice(1).map((to, at) => imports.get(circle[at]).get(to));
    console.error([`An import cycle: ${circle.join(' → ')}`, ...examples].join('\n  '));
    process.exitCode = 1;
  } else if (!checked.has(part)) {
    checked.add(part);
    for (const next of imports.get(part)?.keys() ?? []) check(next, [...trail, part]);
  }
}
for (const part of imports.keys()) check(part, []);
