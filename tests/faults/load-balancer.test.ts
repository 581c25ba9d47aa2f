import pTimeout from 'p-timeout';
import { expect, test } from 'vitest';
import { createGate } from '../bot/probe.js';
import { startJourney } from '../support/journey.js';
import { connectTo, freshPostgres, hasPostgres } from '../support/postgres.js';
import { freePort, hasNginx, startNginx } from '../support/programs.js';
import { pickBamboo, planSticks, storedShopping } from './sticks.js';

const MEMBERS_AT_ONCE = 8;
const UNANSWERED = { milliseconds: 20_000, message: 'No answer' };
const [STOP_AT, ROUNDS] = [40, 120];

async function twoBehindNginx() {
  const url = await freshPostgres();
  const journey = await startJourney({ bot: false, env: { DATABASE_URL: url } });
  const ports: [number, number] = [await freePort(), await freePort()];
  await journey.discord.endpoint.pointAt(await startNginx(ports));
  const bots = await Promise.all(ports.map((port) => journey.spawn({ INTERACTIONS_PORT: String(port) })));
  return { url, journey, bots };
}

test.runIf(hasNginx && hasPostgres).each([
  ['by clicks and by itself', 0],
  ['by clicks alone, for lack of access to the channel', 1],
])('a board that two processes update %s ends up with every delivery', async (_how, refusals) => {
  const { journey } = await twoBehindNginx();
  journey.discord.rest.failNext({ status: 403, code: 50001, route: /channels/, times: refusals });
  const owner = journey.member();
  const board = await owner.run('project start', { name: 'Sorter', list: '64 hoppers' });
  const forms = await Promise.all(Array.from({ length: 30 }, () => board.click(/deliver/i, { by: journey.member() })));
  await Promise.all(forms.map((form) => form.submit({ items: '3 raw iron' })));

  // A public one would replace the board as the one that is kept up to date.
  const whole = await owner.run('project show', { private: true });
  expect(whole.text).toContain('230');
  const withoutTime = ({ embeds }) => embeds[0].description.replace(/<t:\d+/, '');
  const shown = () => withoutTime(journey.discord.messages.find(board.message.id));
  await expect.poll(shown).toBe(withoutTime(whole));
});

test.runIf(hasNginx && hasPostgres).each([
  ['SIGKILL', MEMBERS_AT_ONCE],
  ['SIGTERM', 0],
] as const)('behind nginx, a %s to one of two processes loses no confirmed change', async (signal, mayFail) => {
  const { url, journey, bots } = await twoBehindNginx();
  const [stopped, other] = bots;
  const [confirmed, failed] = [[], []];
  const halfway = createGate();
  let started = 0;
  async function keepWriting() {
    while (started < ROUNDS) {
      if (++started === STOP_AT) halfway.open();
      await pTimeout(planSticks(journey.member()).then(pickBamboo), UNANSWERED).then(
        (plan) => confirmed.push(plan),
        ({ message }) => failed.push(message),
      );
    }
  }
  const stopping = halfway.opened.then(() => stopped.kill(signal));
  await Promise.all([stopping, ...Array.from({ length: MEMBERS_AT_ONCE }, keepWriting)]);

  // Only a request that the killed process had begun on can fail: the other one takes it for a replay, or it was
  // deferred and stays unanswered.
  expect(
    failed.filter((message) => !['The endpoint answered 409', UNANSWERED.message].includes(message)),
    stopped.output() + other.output(),
  ).toEqual([]);
  expect(failed.length).toBeLessThanOrEqual(mayFail);
  for (const plan of confirmed) expect(await storedShopping(plan)).toEqual(['bamboo']);
  const { rows } = await (await connectTo(url)).query('select revision from plans');
  expect(rows.length).toBeLessThanOrEqual(ROUNDS);
  expect(Math.max(...rows.map(({ revision }) => revision))).toBe(1);
});
