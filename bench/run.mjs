// Runs the benchmarks that are named, or all of them, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ALL = [
  'round-trip',
  'slow-line',
  'calculator',
  'project',
  'planner',
  'enchant',
  'picture',
  'schematic',
  'storage',
  'refusals',
  'soak',
];
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : ALL) {
  if (!ALL.includes(name)) throw new Error(`There is no benchmark "${name}". There are: ${ALL.join(', ')}`);
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  if (spawnSync(process.execPath, [file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
