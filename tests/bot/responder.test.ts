import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { reply, replyPrivately, sharedUpdate, update, updateEarlier } from '../../src/bot/answer.js';
import { refusal } from '../../src/text/user-error.js';
import { useJourney } from '../support/journey.js';
import { replyTo } from '../support/reply.js';
import { createGate, createProbe, withButton } from './probe.js';

const probe = createProbe();
const journey = useJourney({ commands: [probe.command], env: { LOG_LEVEL: 'silent' } });
const done = withButton('done');

/** Lets the handler finish only once Discord has seen the deferral. */
async function slowly(act, finish) {
  const member = journey.member();
  const source = await member.run('probe');
  const gate = createGate();
  probe.next(() => gate.opened.then(() => finish(deferral)));
  const exchange = act(member, source.message);
  const deferral = await exchange.next();
  gate.open();
  const answer = await replyTo(journey.discord, member, exchange);
  return { source, deferral, answer, steps: exchange.answers.map(({ kind }) => kind) };
}
const command = (options?) => (member) => member.command('probe', options);
const click = (member, message) => member.use(message, 'probe');

test('a quick answer is one request, and pings nobody', async () => {
  const requests = [];
  journey.discord.rest.on('request', (_route, json) => requests.push(json));
  expect(await journey.member().run('probe')).toMatchObject({ kind: 'reply', deferred: false, private: false });
  expect(requests).toMatchObject([{ type: 4, data: { allowed_mentions: { parse: [] } } }]);
});

test('a slow answer fills the placeholder', async () => {
  const { answer, steps } = await slowly(command(), () => reply(done));
  expect(steps).toEqual(['defer', 'edit']);
  expect(answer).toMatchObject({ text: 'done', private: false });
});

test('with private:true the placeholder is private too', async () => {
  const { deferral, answer } = await slowly(command({ private: true }), () => replyPrivately(done));
  expect(deferral.message.flags & MessageFlags.Ephemeral).not.toBe(0);
  expect(answer).toMatchObject({ kind: 'reply', deferred: true, private: true });
});

test('a slow refusal is private, and the public placeholder goes', async () => {
  const { answer, steps } = await slowly(command(), () => Promise.reject(refusal('error.serverOnly')));
  expect(steps).toEqual(['defer', 'delete', 'follow-up']);
  expect(answer).toMatchObject({ text: 'That works only in a server.', private: true });
});

test('when that follow-up fails, the member is still told', async () => {
  journey.discord.rest.failNext({ status: 400, route: /POST \/webhooks/ });
  const { answer, steps } = await slowly(command(), () => replyPrivately(done));
  expect(steps).toEqual(['defer', 'delete', 'follow-up']);
  expect(answer.text).toContain('Something went wrong');
});

test.each(['reset', 502])('a slow answer outlasts a %s, with a pause before each new try', async (status) => {
  const tries = [];
  const note = (route) => route.startsWith('PATCH') && tries.push(performance.now());
  journey.discord.rest.on('request', note).failNext({ status, route: /PATCH/, times: 3 });
  const { answer, steps } = await slowly(command(), () => reply(done));
  journey.discord.rest.off('request', note);
  expect([answer.text, steps]).toEqual(['done', ['defer', 'edit']]);
  expect(tries[3] - tries[0]).toBeGreaterThan(1000);
});

test.each([
  ['a reply', command(), reply(done), { text: 'done', private: false }],
  ['an update', click, update(done), { text: 'done', private: true }],
  ['an update with news', click, update(done, reply(withButton('news'))), { text: 'news', private: false }],
])('%s whose message was deleted meanwhile comes as a new one', async (_what, act, result, expected) => {
  const { answer } = await slowly(act, (deferral) => {
    journey.discord.messages.remove(deferral.message.id);
    return result;
  });
  expect(answer).toMatchObject({ kind: 'follow-up', ...expected });
  expect(journey.refusals.splice(0)).toEqual([expect.stringContaining('10008')]);
});

test('news is told even if the clicked message is deleted before the first response', async () => {
  const source = await journey.member().run('probe');
  probe.next(() => {
    journey.discord.messages.remove(source.message.id);
    return update(done, reply(withButton('news')));
  });
  expect(await source.click('Press')).toMatchObject({ text: 'news', private: false });
  expect(journey.refusals.splice(0)).toEqual([expect.stringContaining('10008')]);
});

test('an update that has arrived gets no apology if showing a later change fails', async () => {
  const member = journey.member();
  const { message } = await member.run('probe');
  journey.discord.rest.failNext({ status: 400, route: /PATCH/ });
  probe.next(() => sharedUpdate(done, async () => withButton('later')));
  const exchange = click(member, message);
  await exchange.next();
  await journey.restart();
  expect(exchange.answers.map(({ kind }) => kind)).toEqual(['update']);
});

test('a slow click updates its message', async () => {
  const { source, answer } = await slowly(click, () => update(done));
  expect(answer).toMatchObject({ kind: 'update', deferred: true, text: 'done', message: { id: source.message.id } });
});

test('a slow private answer to a click leaves the message alone', async () => {
  const { source, answer, steps } = await slowly(click, () => replyPrivately(done));
  expect(steps).toEqual(['defer', 'follow-up']);
  expect(answer.private).toBe(true);
  expect(journey.discord.messages.find(source.message.id).embeds[0].description).toBe('plain');
});

test('progress is shown while waiting, and is gone from the answer', async () => {
  const gate = createGate();
  probe.next((context) => {
    context.progress('Reading…');
    return gate.opened.then(() => reply(done));
  });
  const exchange = journey.member().command('probe');
  await exchange.next();
  expect((await exchange.next()).message.content).toBe('Reading…');
  gate.open();
  expect((await exchange.next()).message).toMatchObject({ content: '', embeds: [{ description: 'done' }] });
});

test('an update drops the files and controls that it does not hold', async () => {
  probe.next(
    () => reply({ ...done, files: [{ name: 'old.txt', data: Buffer.from('old') }] }),
    () => update({ ...done, controls: [] }),
  );
  const first = await journey.member().run('probe');
  expect(first.files).toHaveLength(1);
  expect(await first.click('Press')).toMatchObject({ files: [], buttons: [] });
});

test('clicks on one message take turns, while other messages go ahead', async () => {
  const member = journey.member();
  const [busy, other] = [await member.run('probe'), await member.run('probe')];
  const gate = createGate();
  probe.next(() => gate.opened.then(() => Promise.reject(new Error('A bug'))));
  const clicks = [busy.click('Press'), busy.click('Press')];
  probe.next(
    () => update(withButton('overtook')),
    () => update(withButton('waited')),
  );
  expect((await other.click('Press')).text).toBe('overtook');
  gate.open();
  const [first, second] = await Promise.all(clicks);
  expect([first.private, second.text]).toEqual([true, 'waited']);
});

test('an update can be followed by a new message', async () => {
  const source = await journey.member().run('probe');
  probe.next(() => update(done, reply(withButton('news'))));
  const updated = await source.click('Press');
  expect(updated).toMatchObject({ kind: 'update', deferred: false, text: 'done' });
  expect(await updated.next()).toMatchObject({ kind: 'follow-up', text: 'news', private: false });
});

test('a click on a private answer can update the message behind it, while that token lasts', async () => {
  const source = await journey.member().run('probe');
  let kept = '';
  probe.next(({ token }) => {
    kept = token;
    return { ...replyPrivately(withButton('refused')), keepsToken: true };
  });
  const refused = await source.click('Press');
  const correct = (text) => () => updateEarlier(kept, update(withButton(text)), done);

  probe.next(correct('corrected'), correct('too late'));
  expect(await refused.click('Press')).toMatchObject({ text: 'done', private: true });
  journey.discord.rest.failNext({ status: 401, code: 50027, route: new RegExp(kept) });
  expect(await refused.click('Press')).toMatchObject({ text: 'too late', private: true });
  expect(journey.discord.messages.find(source.message.id).embeds[0].description).toBe('corrected');
});
