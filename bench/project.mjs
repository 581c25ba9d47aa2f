// An 810-row project after 2,000 deliveries: the bot's CPU for one more, and the time of the first undo after a restart.
import { createMember } from '../dist/src/playground/discord/member.js';
import { BOT, finalAnswer, items, launch, scratchFolder, timeCalls } from './support/rig.mjs';

const ROWS = 810;
const EARLIER = Number(process.env.BENCH_DELIVERIES ?? 2000);
const TIMED = 100;

const folder = scratchFolder();
let bot = await launch(BOT, folder);
const { guildId } = bot.member(0);
const profiles = [];
function run(at, command, options) {
  profiles[at] ??= { guildId, id: bot.member(at).user.id };
  return finalAnswer(createMember(bot.discord, profiles[at]).command(`project ${command}`, options));
}

const rows = items.slice(0, ROWS).map((item, at) => `${100 * Math.ceil(5000 / (at + 1))} ${item}`);
await run(0, 'start', { name: 'Castle', file: { name: 'list.txt', data: rows.join('\n') } });
const { message } = await run(0, 'show', { export: 'json', private: true });
const { shopping, tree } = JSON.parse(bot.discord.cdn.read(message.attachments[0].id));
const kinds = [...shopping.slice(0, 45), ...tree.slice(0, 15)].map(({ item }) => item);
const deliver = (at) => run(2 + (at % 20), 'deliver', { items: `${kinds[at % kinds.length]}: 3` });

for (let at = 0; at < 20; at++) await run(2 + at, 'claim', { item: kinds[3 * at] });
await run(1, 'deliver', { items: `${kinds[0]}: 1` });
await timeCalls(EARLIER, deliver);

const cpuMs = async () => (await bot.probe()).cpuMs;
async function measure(count, call) {
  const before = await cpuMs();
  const times = await timeCalls(count, call);
  const mean = times.reduce((sum, time) => sum + time) / count;
  return { 'CPU, ms': +(((await cpuMs()) - before) / count).toFixed(1), 'time, ms': +mean.toFixed(1) };
}

async function afterRestart(call, before) {
  await bot.stop();
  bot = await launch(BOT, folder);
  await before?.();
  return measure(1, call);
}
const undo = (member) => () => run(member, 'undo', {});
const show = () => run(0, 'show', { private: true });

console.table({
  'a delivery': await measure(TIMED, deliver),
  'after a restart: showing the board, for comparison': await afterRestart(show),
  'after a restart: undoing a recent entry': await afterRestart(undo(2)),
  'the same, once the board has been shown': await afterRestart(undo(3), show),
  'the same, of the oldest entry': await afterRestart(undo(1), show),
});
await bot.stop();
