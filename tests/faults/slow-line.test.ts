// These show the order of events on a slow line. `npm run bench -- slow-line` holds them against Discord's deadline.
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { reply, replyPrivately, sharedUpdate, update } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { formButton } from '../../src/bot/route.js';
import { customId } from '../../src/views/custom-id.js';
import { createGate, createProbe, withButton } from '../bot/probe.js';
import { startJourney, useJourney } from '../support/journey.js';
import { planSticks, shoppingOf } from './sticks.js';

const network = { roundTripMs: 200, bitsPerSecond: 1_000_000 };

const field = { type: 18, label: 'Text', component: { type: 4, custom_id: 'text', style: 1 } };
const openForm = () => ({ kind: 'modal', modal: { custom_id: 'form', title: 'Form', components: [field] } });
const form = slashCommand({
  name: 'form',
  description: 'language.description',
  options: z.object({}),
  routes: [formButton(customId('open', z.tuple([])), openForm)],
  run: openForm,
});

const withFile = (text, bytes) => ({ ...withButton(text), files: [{ name: 'file.bin', data: Buffer.alloc(bytes) }] });
const kindsOf = (exchange) => exchange.answers.map(({ kind }) => kind);

describe.each([
  ['on the gateway', false],
  ['at an endpoint', true],
])('%s', (_where, overHttp) => {
  const probe = createProbe();
  const journey = useJourney({ network, overHttp, commands: [probe.command, form] });
  const shown = ({ message }) => journey.discord.messages.find(message.id).embeds[0].description;
  const press = (member, { message }) => member.use(message, 'probe');

  test('50 clicks on a board are all acknowledged, and it never goes back to an older count', async () => {
    const board = await journey.member().run('probe');
    const counts = [];
    journey.discord.messages.events.on('saved', ({ id, embeds }) => {
      if (id === board.message.id) counts.push(Number(embeds[0].description));
    });
    let count = 0;
    const card = () => withButton(String(count));
    function click() {
      count += 1;
      return sharedUpdate(card(), async () => card(), replyPrivately(withButton('Yours is in')));
    }
    probe.next(...Array(50).fill(click));
    const exchanges = Array.from({ length: 50 }, () => press(journey.member(), board));
    const confirmed = () => exchanges.filter((exchange) => kindsOf(exchange).includes('follow-up')).length;
    await expect.poll(confirmed, { timeout: 30_000 }).toBe(50);

    expect(shown(board)).toBe('50');
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    // One after another, 50 updates would take ten seconds. No more than 15 fit in Discord's three.
    expect(counts.length).toBeLessThanOrEqual(15);
  });

  test('of 80 private copies at once, most are acknowledged first and filled in afterwards', async () => {
    const plan = await journey.member().run('probe');
    const text = '🌙'.repeat(2000);
    probe.next(...Array(80).fill(() => replyPrivately(withButton(text))));
    const copies = await Promise.all(Array.from({ length: 80 }, () => plan.click('Press', { by: journey.member() })));
    expect(copies).toMatchObject(Array(80).fill({ text, private: true }));
    // A copy is 8 kB, so no more than 46 fit in three seconds.
    expect(copies.filter(({ deferred }) => !deferred).length).toBeLessThanOrEqual(46);
  });

  test('a change that another process made meanwhile is shown afterwards', async () => {
    const board = await journey.member().run('probe');
    probe.next(() => sharedUpdate(withButton('mine'), async () => withButton('mine and theirs')));
    const first = await board.click('Press');
    expect([first.text, (await first.next()).text]).toEqual(['mine', 'mine and theirs']);
  });

  test('a form and another member’s private copy do not wait for the owner’s slow click', async () => {
    const owner = journey.member();
    const plan = await owner.run('probe');
    const [started, finish] = [createGate(), createGate()];
    probe.next(
      () => {
        started.open();
        return finish.opened.then(() => update(withButton('changed')));
      },
      () => replyPrivately(withButton('copy')),
    );
    const slow = plan.click('Press');
    await started.opened;
    const [copy, opened] = await Promise.all([plan.click('Press', { by: journey.member() }), plan.use('open')]);
    expect([copy.text, opened.kind]).toEqual(['copy', 'modal']);
    finish.open();
    expect((await slow).text).toBe('changed');
  });

  test('a short update does not overtake a long one before it', async () => {
    const owner = journey.member();
    const plan = await owner.run('probe');
    probe.next(
      () => update(withButton('🌙'.repeat(2000))),
      () => update(withButton('last')),
    );
    await Promise.all([plan.click('Press'), plan.click('Press')]);
    expect(shown(plan)).toBe('last');
  });

  test.each([
    [1000, ['reply']],
    [100_000, ['defer', 'edit']],
  ])('a private reply with a file of %i bytes goes as %j', async (bytes, kinds) => {
    probe.next(() => replyPrivately(withFile('picture', bytes)));
    const exchange = journey.member().command('probe');
    for (const _ of kinds) await exchange.next();
    expect(kindsOf(exchange)).toEqual(kinds);
    expect(exchange.answers.at(-1).message).toMatchObject({ flags: 64, attachments: [{ size: bytes }] });
  });

  test('an update with a large file is deferred, and so is a small file behind it', async () => {
    const plan = await journey.member().run('probe');
    probe.next(
      () => update(withFile('large', 200_000)),
      () => reply(withFile('small', 1000)),
    );
    const large = press(journey.member(), plan);
    expect((await large.next()).kind).toBe('defer');
    expect(await journey.member().run('probe')).toMatchObject({ text: 'small', deferred: true, private: false });
    expect((await large.next()).message.attachments).toMatchObject([{ size: 200_000 }]);
  });
});

test('the first shard answers while the next ones wait their turn to log in', async () => {
  const journey = await startJourney({ network, overHttp: false, shards: 8, shardsAtOnce: 1 });
  expect(shoppingOf(await planSticks(journey.member({ guildId: null })))).toEqual(['oak_log']);
  expect(journey.discord.gateway.sessions.size).toBeLessThan(8);
});
