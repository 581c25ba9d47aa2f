import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import type { Config } from '../config.js';
import { StartupError } from '../lib/startup-error.js';
import { readArea } from '../minecraft/storage/area.js';
import { contentsOf } from '../minecraft/storage/contents.js';
import { type CountedContents, type Findings, joinFindings } from '../minecraft/storage/findings.js';
import { readPlaceName } from '../minecraft/storage/place.js';
import { largestFirst, Tally } from '../minecraft/tally.js';
import { loadPlace, savePlace } from '../store/places.js';
import { type Store, withStore } from '../store/store.js';
import { counted, explain, printable, t } from './terminal.js';
import { createScanner, lackingRegion, lastSaved, regionFolder } from './world-folder.js';

/** A chunk that is being written is whole a moment later. */
const TRIES = 10;
const RETRY_MS = 300;
const WATCH_EVERY_MS = 1000;
const ITEMS_SHOWN = 10;
const EMPTY: CountedContents = { ...contentsOf('world', []), containerCount: 0, notes: [] };

const options = {
  server: { type: 'string' },
  place: { type: 'string' },
  area: { type: 'string' },
  dimension: { type: 'string', default: 'overworld' },
  watch: { type: 'boolean' },
} as const;

function readArguments(given: string[]) {
  // Without its `=`, an area that starts with a minus would be taken for an option.
  const args = given.join('\0').replace('--area\0', '--area=').split('\0');
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [world, extra] = positionals;
  if (!world || extra || !values.server || !values.place || !values.area) {
    throw new StartupError(
      'Give all of these: quartermaster scan WORLD --server ID --place NAME --area="X Y Z X Y Z".',
    );
  }
  if (!/^\d{1,20}$/.test(values.server)) {
    throw new StartupError(`--server takes a Discord server’s id, which is a number, and not “${values.server}”.`);
  }
  return {
    folder: regionFolder(resolve(world), values.dimension),
    area: readArea(values.area),
    place: { ownerId: values.server, name: readPlaceName(values.place) },
    watches: values.watch,
  };
}

function report(name: string, { stacks, containerCount, notes }: CountedContents): string {
  const items = new Tally(stacks);
  const kinds = largestFirst(items.counts());
  return [
    `${name}: ${counted(items.total(), 'item')} of ${counted(kinds.length, 'kind')} in ${counted(containerCount, 'container')}.`,
    ...kinds.slice(0, ITEMS_SHOWN).map(({ item, count }) => `${t.number(count).padStart(11)} ${printable(item)}`),
    ...notes.map((note) => t.say(note)),
  ].join('\n');
}

/** Gives the fault that outlasted every try, if one did. */
async function faultOf(work: () => Promise<void>, tries = TRIES): Promise<string | undefined> {
  const fault = await work().then(() => undefined, explain);
  if (!fault || tries === 1) return fault && `${fault} The place is as it was.`;
  return sleep(RETRY_MS).then(() => faultOf(work, tries - 1));
}

export async function runScan(args: string[], config: Config): Promise<void> {
  const { folder, area, place, watches } = readArguments(args);
  const lacking = lackingRegion(folder, area);
  if (lacking) console.log(`The area reaches into ${lacking}, which is missing or empty: nothing is counted there.`);
  const scanner = createScanner(folder, area);
  let saved: Set<Findings> | undefined;
  let [shownFiles, shownReport, shownFault] = [0, '', ''];

  function showProgress(name: string, chunks: number, done: number, total: number): void {
    if (done > shownFiles) console.log(`[${done}/${total}] ${name}: ${counted(chunks, 'chunk')}`);
    shownFiles = Math.max(shownFiles, done);
  }

  async function saveIfNew(store: Store): Promise<void> {
    const all = scanner(showProgress);
    const parts = all.filter(({ containers }) => containers.length > 0);
    if (all.length > 0 && parts.length === saved?.size && parts.every((part) => saved?.has(part))) return;
    // No container at first means a wrong area, and no chunk means a world that was moved. Else the last was taken away.
    const contents = saved && parts.length === 0 && all.length > 0 ? EMPTY : joinFindings(folder, 'world', all);
    // Counting one save again would erase the deliveries that a project has logged since.
    const stored = saved ? undefined : await loadPlace(store, place);
    const isKnown = stored?.source === 'world' && lastSaved(folder, area) < stored.countedAt;
    if (!isKnown || !isDeepStrictEqual(stored.stacks, contents.stacks)) await savePlace(store, place, contents);
    saved = new Set(parts);
    const text = report(place.name, contents);
    if (text !== shownReport) console.log(text);
    shownReport = text;
  }

  await withStore(config, async (store) => {
    for (;;) {
      const fault = await faultOf(() => saveIfNew(store));
      if (!watches && fault) throw new StartupError(fault);
      if (!watches) return;
      if (fault && fault !== shownFault) console.error(fault);
      shownFault = fault ?? '';
      await sleep(WATCH_EVERY_MS);
    }
  });
}
