// Discord takes a first response, but its confirmation is lost, and the next try is told "already acknowledged".
import { describe, expect, test } from 'vitest';
import { reply, replyPrivately, update } from '../../src/bot/answer.js';
import { createGate, createProbe, withButton } from '../bot/probe.js';
import { FORM } from '../playground/sample-bot.js';
import { useJourney } from '../support/journey.js';
import { replyTo } from '../support/reply.js';

const done = withButton('done');
const withFile = (bytes) => ({ ...done, files: [{ name: 'file.bin', data: Buffer.alloc(bytes) }] });
const news = replyPrivately(withButton('news'));

describe.each([
  ['on the gateway', false],
  ['at an endpoint', true],
])('%s', (_where, overHttp) => {
  const probe = createProbe();
  const journey = useJourney({ overHttp, commands: [probe.command], env: { LOG_LEVEL: 'silent' } });

  /** Gives all that the member got, once the bot has finished. A slow handler ends after Discord has the deferral. */
  async function answersTo(act, answer, faults, isSlow = false) {
    const { discord } = journey;
    const member = journey.member();
    const { message } = await member.run('probe');
    for (const fault of faults) discord.rest.failNext({ route: /callback/, ...fault });
    const gate = createGate();
    probe.next(() => (isSlow ? gate.opened.then(() => answer) : answer));
    const exchange = act === 'click' ? member.use(message, 'probe') : member.command('probe');
    if (isSlow) await exchange.next().then(gate.open);
    await replyTo(discord, member, exchange);
    await journey.restart();
    expect(journey.refusals.splice(0).join()).toContain('40060');
    return exchange.answers.map(({ kind, message }) =>
      /defer|delete|modal/.test(kind) ? kind : `${kind} ${message.embeds[0].description}`,
    );
  }

  describe.each([502, 'reset'])('after a %s', (status) => {
    test.each([
      ['a reply', 'command', reply(withFile(10)), ['reply done']],
      ['a large reply', 'command', reply(withFile(100_000)), ['defer', 'edit done']],
      ['an update with a follow-up', 'click', update(done, news), ['update done', 'follow-up news']],
      ['a large update', 'click', update(withFile(100_000)), ['defer', 'edit done']],
      ['a refused form', 'click', { ...news, keepsToken: true }, ['defer', 'follow-up news']],
      // An endpoint sends a form inline, where there is no confirmation to lose.
      ...(overHttp ? [] : [['a form', 'click', { kind: 'modal', modal: FORM }, ['modal']]]),
    ])('%s arrives, once', async (_what, act, answer, expected) => {
      expect(await answersTo(act, answer, [{ status, isTaken: true }])).toEqual(expected);
    });
  });

  const taken = { status: 502, isTaken: true };
  test.each([
    ['reply', 'command', reply(done), [taken], ['defer', 'edit done']],
    ['update', 'click', update(done), [taken], ['defer', 'edit done']],
    [
      'reply, when no try of the deferral was confirmed,',
      'command',
      reply(done),
      [taken, { status: 502, times: 3 }],
      ['defer', 'edit done'],
    ],
    [
      'private reply, when the placeholder’s removal is not confirmed either,',
      'command',
      news,
      [taken, { ...taken, route: /DELETE/ }],
      ['defer', 'delete', 'follow-up news'],
    ],
  ])('a slow %s arrives', async (_what, act, answer, faults, expected) => {
    expect(await answersTo(act, answer, faults, true)).toEqual(expected);
  });
});
