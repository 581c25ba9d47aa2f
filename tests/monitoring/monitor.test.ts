import { once } from 'node:events';
import { expect, test } from 'vitest';
import { planSticks } from '../faults/sticks.js';
import { startJourney } from '../support/journey.js';
import { freshPostgres, hasPostgres, startRelay } from '../support/postgres.js';

async function monitored(env = {}) {
  const journey = await startJourney({ bot: false });
  const bot = await journey.spawn({ MONITOR_PORT: '0', ...env });
  const { address, port } = JSON.parse(await bot.printed(/.*Serving.*/)).address;
  const get = (path: string) => fetch(`http://${address}:${port}${path}`);
  const health = () =>
    get('/health').then(async (response) => ({ status: response.status, ...(await response.json()) }));
  return { journey, address, get, health };
}

test('health follows the gateway, on loopback unless told otherwise', async () => {
  const { journey, address, get, health } = await monitored();
  expect(address).toBe('127.0.0.1');
  expect(await health()).toEqual({ status: 200, gateway: true, database: true });
  expect((await get('/other')).status).toBe(404);

  const { gateway } = journey.discord;
  const waiting = [];
  gateway.accept = (socket) => waiting.push(socket);
  gateway.drop();
  await expect.poll(health).toEqual({ status: 503, gateway: false, database: true });
  const resumed = once(gateway, 'resumed');
  delete gateway.accept;
  for (const socket of waiting) gateway.accept(socket);
  await resumed;
  await expect.poll(health).toMatchObject({ status: 200 });
});

test('metrics count interactions under our own names only', async () => {
  const { journey, get } = await monitored();
  const member = journey.member();
  const plan = await planSticks(member);
  await plan.click('Steps');
  await plan.use('made-up:1');
  await member.suggest('craft', 'item', 'st');
  const lines = async () => (await (await get('/metrics')).text()).split('\n');
  await expect
    .poll(lines)
    .toEqual(
      expect.arrayContaining([
        'quartermaster_interactions_total{handler="/craft",outcome="answered"} 1',
        'quartermaster_interactions_total{handler="plan.show",outcome="answered"} 1',
        'quartermaster_interactions_total{handler="unknown",outcome="refused"} 1',
        'quartermaster_interaction_seconds_count{handler="/craft autocomplete"} 1',
        'quartermaster_gateway_up 1',
        'quartermaster_database_up 1',
        expect.stringMatching(/^process_resident_memory_bytes \d+/),
      ]),
    );
});

test.runIf(hasPostgres)('a silent database is reported, and does not ask for a restart', async () => {
  const relay = await startRelay(await freshPostgres());
  const { health } = await monitored({ DATABASE_URL: relay.url });
  relay.silence();
  expect(await health()).toEqual({ status: 200, gateway: true, database: false });
});
