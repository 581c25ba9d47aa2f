import { afterAll, expect, test } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.js';
import { translators } from '../../src/text/translator.js';
import { createPlayer } from '../support/player.js';
import { answerSample, connectClient } from './sample-bot.js';

const discord = await startStandIn({ deadlineMs: 30_000 });
const client = (await connectClient(discord)).on('interactionCreate', answerSample);
const ayu = createPlayer(discord, { name: 'Ayu' });
const file = { name: 'daftar belanja.txt', data: '12 kaca' };
const faultOf = (work) => work.catch(({ reason, message }) => (reason ? translators.en.say(reason) : message));

afterAll(async () => {
  await client.destroy();
  await discord.stop();
});

test('every type of option reaches discord.js', async () => {
  const reply = await ayu.run('echo', { words: 64, wood: 'dark_oak', count: 3, private: true, member: ayu, file });
  expect(reply).toMatchObject({ text: '64 / dark_oak / 3 / Ayu / 12 kaca', private: true, deferred: false });
});

test.each([
  [{}, 'show / metal / en-US / manager: false'],
  [{ manager: true, locale: 'id' }, 'show / metal / id / manager: true'],
  [{ guildId: null }, 'show / metal / en-US / direct message'],
])('a subcommand carries the profile %o', async (profile, text) => {
  expect((await createPlayer(discord, profile).run('team show', { stat: 'metal' })).text).toBe(text);
});

test.each([
  ['nothing', {}, 'There is no command /nothing.'],
  ['team', {}, 'There is no command /team.'],
  ['echo', {}, 'words is required.'],
  ['echo', { words: 'a', colour: 'red' }, '/echo has no option colour.'],
  ['echo', { words: 'a'.repeat(501) }, 'The length of words must be at most 500.'],
  ['echo', { words: 'a', wood: 'elm' }, 'wood must be one of dark_oak.'],
  ['echo', { words: 'a', count: 10 }, 'count must be at most 9.'],
  ['echo', { words: 'a', count: 1.5 }, '“1.5” is not a valid integer for count.'],
  ['echo', { words: 'a', private: 'yes' }, '“yes” is not a valid boolean for private.'],
  ['echo', { words: file }, 'words cannot take a file or a member.'],
])('what the app would not send is not sent (%#)', async (path, values, message) => {
  expect(await faultOf(ayu.run(path, values))).toContain(message);
});

test('autocomplete', async () => {
  expect(await ayu.suggest('echo', 'words', 'oak')).toEqual([{ name: 'oak planks', value: 'oak_planks' }]);
});

test('a message command is followed past its deferral and its progress message', async () => {
  const reply = await ayu.runOnMessage('Read', { content: 'look', embeds: [{ title: 'Report' }], files: [file] });
  expect(reply).toMatchObject({ text: 'look / Report / 12 kaca', deferred: true });
});

test('dropdowns and buttons update their message, and files stay until replaced', async () => {
  const first = await ayu.run('echo', { words: 'hello' });
  const picked = await (await first.click('Save')).pick('Bamboo');
  expect(picked).toMatchObject({ kind: 'update', text: 'Picked bamboo', message: { id: first.message?.id } });
  expect(picked.file('.csv').toString()).toBe('a,b');
  expect((await picked.click('Save')).files).toHaveLength(1);
  expect(first.text).toBe('hello');
});

test('a modal keeps what it was filled with, and takes text and picks', async () => {
  const form = await ayu.run('form');
  expect((await form.submit()).text).toBe('3 stone');
  expect((await form.submit({ List: 'a\nb', who: [ayu.user.id] })).text).toBe('a\nb / Ayu');
  expect(await faultOf(form.submit({ list: '' }))).toBe('List is required.');
});

test('a modal opened by a button can update that message', async () => {
  const first = await ayu.run('echo', { words: 'hello' });
  expect(await (await first.click('Edit')).submit()).toMatchObject({
    kind: 'update',
    message: { id: first.message?.id },
  });
});
