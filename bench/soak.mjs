// Memory over 100,000 plain interactions and over 12,000 mixed actions, and a pick beside a million stored plans.
// `node bench/soak.mjs mixed 3000` runs one part (plain, mixed or picks), with another number of actions.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { zipSync } from 'fflate';
import { bundledVersions } from '../dist/src/minecraft/books/versions.js';
import { createMember } from '../dist/src/playground/discord/member.js';
import { litematic } from '../tests/minecraft/input/schematic-files.mjs';
import { BOT, finalAnswer, firstPick, items, launch, median, scratchFolder, timeCalls } from './support/rig.mjs';

const PLANS = 1_000_000;
const TARGET_MIB = 400;
const SERVERS = 40;
const SERVERS_WITH_PACKS = 10;
const LOCALES = ['en-US', 'id', 'en-GB', 'ru', 'en-US'];

async function plain(interactions = 100_000) {
  const bot = await launch(BOT, scratchFolder());
  const rows = [];
  for (let part = 1; part <= 10; part++) {
    // Four interactions each: two keystrokes, a /craft and a pick.
    await timeCalls(
      interactions / 40,
      async (call) => {
        const at = (part * interactions) / 40 + call;
        for (const length of [3, 6]) await bot.suggest(at, items[at % items.length].slice(0, length));
        const { message } = await bot.craft(at);
        await bot.pick(at, message, ...firstPick(message));
      },
      8,
    );
    const { heapMiB, rssMiB } = await bot.probe({ collect: true });
    rows.push({
      interactions: (part * interactions) / 10,
      'live heap, MiB': +heapMiB.toFixed(1),
      'RSS, MiB': Math.round(rssMiB),
    });
  }
  console.table(rows);
  await bot.stop();
}

const rowsFrom = (at, count) => Array.from({ length: count }, (_, row) => items[(at + row * 13) % items.length]);
const listOf = (at, count) =>
  rowsFrom(at, count)
    .map((item, row) => `${1 + ((at * row) % 500)} ${item}`)
    .join('\n');

/** A million blocks of 60 kinds. */
function schematic(at) {
  const blocks = Uint16Array.from({ length: 100 ** 3 }, (_, place) => ((place >> 4) * 7919) % 60);
  return {
    name: 'base.litematic',
    data: gzipSync(litematic({ palette: rowsFrom(at, 60), blocks, size: [100, 100, 100] })),
  };
}

/** Fifty recipes that no other upload has. */
function dataPack(at) {
  const files = rowsFrom(at, 50).map((item, row) => {
    const recipe = { type: 'crafting_shapeless', ingredients: [item, 'stick'], result: { id: `soak:thing_${row}` } };
    return [`data/soak/recipe/thing_${row}.json`, Buffer.from(JSON.stringify(recipe))];
  });
  return { name: 'things.zip', data: Buffer.from(zipSync(Object.fromEntries(files))) };
}

/** What members do, each with its share of a hundred actions. */
function mixedActions(managers) {
  const schematics = [0, 1, 2].map(schematic);
  const run = (member, command, options) => finalAnswer(member.command(command, options));
  const craft = (member, at, more) =>
    run(member, 'craft', { item: items[at % items.length], amount: `${1 + at}`, ...more });
  async function craftAndPick(member, at, more) {
    const { message } = await craft(member, at, more);
    const options = message.components[0]?.components[0].options;
    if (options?.length > 1) await member.use(message, firstPick(message)[0], [firstPick(message)[1]]).next();
  }
  const suggest = (member, at) =>
    member.autocomplete('craft', 'item', { item: items[at % items.length].slice(0, 5) }).next();
  return [
    [30, suggest],
    [25, craftAndPick],
    [
      15,
      (member, at) =>
        craftAndPick(member, at, { version: bundledVersions[Math.floor(at / 50) % bundledVersions.length] }),
    ],
    [8, (member, at) => craft(member, at, { picture: true })],
    [8, (member, at) => run(member, 'build', { list: listOf(at, 20), have: listOf(at + 1, 5) })],
    [2, (member, at) => run(member, 'build', { list: listOf(at, 40), picture: true })],
    [7, (member, at) => run(member, 'item', { item: items[at % items.length] })],
    [2, (member, at) => run(member, 'build', { file: { name: 'list.txt', data: Buffer.from(listOf(at, 80)) } })],
    [2, (member, at) => run(member, 'build', { file: schematics[at % schematics.length] })],
    [1, (_, at) => run(managers[Math.floor(at / 100) % managers.length], 'settings add-pack', { file: dataPack(at) })],
  ].flatMap(([share, action]) => Array(share).fill(action));
}

/** Every bundled version in turn, three languages, and servers that keep replacing their packs. No collection is forced. */
async function mixed(count = 12_000) {
  // As the Dockerfile and the systemd unit have it.
  const bot = await launch(BOT, scratchFolder(), { env: { MALLOC_MMAP_THRESHOLD_: '131072' } });
  const members = Array.from({ length: 401 }, (_, at) =>
    createMember(bot.discord, {
      guildId: `${1000 + (at % SERVERS)}`,
      locale: LOCALES[at % LOCALES.length],
      manager: true,
    }),
  );
  const actions = mixedActions(members.slice(0, SERVERS_WITH_PACKS));
  let at = 0;
  const act = () => actions[(++at * 37) % actions.length](members[(at * 7) % members.length], at);
  while (at < count) {
    await timeCalls(count / 10, act, 4);
    const { heapMiB, rssMiB, cpuMs } = await bot.probe();
    console.log(
      `${at} actions: RSS ${rssMiB.toFixed()} MiB, heap ${heapMiB.toFixed()} MiB, CPU ${(cpuMs / 1000).toFixed()} s`,
    );
  }
  if ((await bot.probe()).rssMiB > TARGET_MIB) process.exitCode = 1;
  console.log(`Live heap: ${(await bot.probe({ collect: true })).heapMiB.toFixed()} MiB`);
  await bot.stop();
}

/** Copies of a real plan, with ids that fall between those of the plans that are clicked. */
function fill(folder) {
  const database = new Sqlite(join(folder, 'quartermaster.sqlite'));
  database.exec(`
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${PLANS}),
      models as materialized (select *, row_number() over () - 1 as position from plans)
    insert into plans (id, user_id, revision, data, used_at)
    select substr(id, 1, 9) || printf('%012d', n), user_id || (n % 1000), 0, data, used_at
    from copies join models on position = n % ${items.length}`);
  database.pragma('wal_checkpoint(TRUNCATE)');
  database.close();
}

async function picks() {
  const sides = [];
  for (const isFull of [false, true]) {
    const folder = scratchFolder();
    const bot = await launch(BOT, folder);
    const messages = [];
    for (const at of items.keys()) messages.push((await bot.craft(at)).message);
    if (isFull) fill(folder);
    sides.push({ bot, messages, plans: items.length + (isFull ? PLANS : 0), rounds: [] });
  }
  for (let round = 0; round < 8; round++) {
    for (const { bot, messages, rounds } of sides) {
      rounds.push(
        median(await timeCalls(items.length, (at) => bot.pick(at, messages[at], ...firstPick(messages[at])))),
      );
    }
  }
  console.table(sides.map(({ plans, rounds }) => ({ plans, 'pick, ms': +median(rounds.slice(1)).toFixed(2) })));
  await Promise.all(sides.map(({ bot }) => bot.stop()));
}

const parts = { plain, mixed, picks };
const [only, count] = process.argv.slice(2);
for (const part of only ? [parts[only]] : Object.values(parts)) await part(count && Number(count));
