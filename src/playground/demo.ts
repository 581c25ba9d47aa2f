import { readFileSync } from 'node:fs';
import { packageFile } from '../lib/package-file.js';
import type { Upload } from './discord/cdn.js';

/** A line that one of the playground's members sends, or else the visitor. */
export interface Line {
  readonly member?: string;
  readonly line: string;
  readonly file?: Upload;
}

/** A project's name is new each time, as names are unique. */
const newName = (): string => `name:Sorter ${Date.now().toString(36).slice(-4).toUpperCase()}`;

/** Three members gather for one build, from its start to its close. */
function projectDemo(): Line[] {
  const name = newName();
  const script = [
    ['Manager', 'start', 'list:64 hoppers, 16 comparators, 64 glass'],
    ['Member', 'claim', 'item:raw iron'],
    ['Builder', 'claim', 'item:oak log'],
    ['Member', 'deliver', 'items:20 iron blocks'],
    ['Builder', 'deliver', 'items:1 stack of spruce logs'],
    ['Manager', 'show', ''],
    ['Manager', 'deliver', 'items:16 comparators, 1 stack of sand, 8 coal'],
    ['Member', 'deliver', 'items:140 iron ingots'],
    ['Builder', 'deliver', 'items:32 chests'],
    ['Builder', 'made', 'items:64 hoppers, 64 glass'],
    ['Manager', 'show', ''],
    ['Manager', 'close', ''],
  ] as const;
  return script.map(([member, command, options]) => ({ member, line: `/project ${command} ${name} ${options}` }));
}

/** The server's hall is read from a region file that `tools/example-world.mjs` made. */
const setHall = (file: string): Line => ({
  member: 'Manager',
  line: '/storage set place:Hall server:true',
  file: { name: 'r.0.0.mca', data: readFileSync(packageFile(`src/playground/page/${file}`)) },
});

/** Chests are counted and searched, a plan starts from them, and a board moves when the world is saved again. */
function storageDemo(): Line[] {
  const name = newName();
  return [
    setHall('hall.mca'),
    { line: '/storage show item:iron ingot' },
    { line: '/craft item:hopper amount:64 have:storage' },
    { member: 'Manager', line: `/project start ${name} list:64 hoppers, 64 glass` },
    { member: 'Manager', line: `/project count ${name} place:Hall` },
    { line: `/project show ${name}` },
    setHall('hall-later.mca'),
  ];
}

export const demos = { project: projectDemo, storage: storageDemo };
