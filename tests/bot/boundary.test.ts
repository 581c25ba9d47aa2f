import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { reply, update } from '../../src/bot/answer.js';
import { messageCommand, serverCommand, slashCommand, subcommand } from '../../src/bot/command.js';
import { textOption } from '../../src/bot/options.js';
import { onInput } from '../../src/bot/route.js';
import { refusal } from '../../src/text/user-error.js';
import { customId } from '../../src/views/custom-id.js';
import { noticeView } from '../../src/views/notice.js';
import { startJourney, useJourney } from '../support/journey.js';
import { createPlayer } from '../support/player.js';
import { createProbe, withButton } from './probe.js';

const description = 'language.description';
const show = (...values: unknown[]) => reply(noticeView(JSON.stringify(values)));
const suggest = vi.fn();
const menuId = customId('menu', z.tuple([z.string(), z.coerce.number().int()]));
const probe = createProbe();
const echo = slashCommand({
  name: 'echo',
  description,
  options: z.object({ text: textOption(description, { suggest }) }),
  routes: [onInput(menuId, z.enum(['oak']), (args, value) => show(args, value))],
  run: (options) => show(options),
});
const admin = serverCommand({
  name: 'admin',
  description,
  managersOnly: true,
  subcommands: [subcommand({ name: 'look', description, options: z.object({}), run: () => show('seen') })],
});
const read = messageCommand({
  name: 'Read',
  label: 'form.edit',
  description,
  run: (target) =>
    show(
      target.content,
      target.embedText,
      target.attachments.map(({ name }) => name),
    ),
});
const journey = useJourney({ commands: [probe.command, echo, admin, read], env: { LOG_LEVEL: 'silent' } });

test.each([
  [
    'throws',
    () => {
      throw new Error('secret detail');
    },
  ],
  ['rejects with no error', () => Promise.reject(undefined)],
  ['gives an answer that the interaction cannot take', () => update(withButton('no'))],
])('a handler that %s gets a private apology, and the next one works', async (_name, handler) => {
  probe.next(handler);
  const member = journey.member();
  expect(await member.run('probe')).toMatchObject({
    private: true,
    text: 'Something went wrong on my side. A change may have been saved, so check before you try again.',
  });
  expect((await member.run('probe')).text).toBe('plain');
});

test('a refusal is private, in the member’s language, and quotes their text as text', async () => {
  probe.next(() => Promise.reject(refusal('error.download', { name: '**a**' })));
  const answer = await journey.member({ locale: 'id' }).run('probe');
  expect(answer.private).toBe(true);
  expect(answer.text).toContain('\\*\\*a\\*\\*');
  expect(answer.text).not.toContain('could not');
});

test('a custom id carries any text there and back', async () => {
  const source = await journey.member().run('probe');
  for (const text of ['a:b', '%3A', '%25:', '', '🌙']) {
    expect((await source.use(menuId.make(text, 7), ['oak'])).text).toBe(JSON.stringify([[text, 7], 'oak']));
  }
  expect(() => menuId.make('x'.repeat(100), 1)).toThrow('too long');
});

test.each([
  ['gone', undefined],
  ['__proto__', undefined],
  ['menu', ['oak']],
  ['menu:a:x', ['oak']],
  ['menu:a:1:2', ['oak']],
  ['menu:a:1', ['birch']],
  ['menu:a:1', []],
  ['menu:a:1', undefined],
])('the id %s with the values %j is refused as stale', async (id, values) => {
  const answer = await (await journey.member().run('probe')).use(id, values);
  expect(answer).toMatchObject({ private: true, text: expect.stringContaining('no longer works') });
});

test('a managers’ command checks the permission itself', async () => {
  expect((await journey.member().run('admin look')).text).toContain('Manage Server');
  expect((await journey.member({ manager: true }).run('admin look')).text).toBe('["seen"]');
});

test('a message command gets the text, embeds and files of its target', async () => {
  const post = {
    content: 'hi',
    embeds: [{ title: 'T', fields: [{ name: 'N', value: 'V' }] }],
    files: [{ name: 'a.txt', data: 'a' }],
  };
  expect((await journey.member().runOnMessage('Read', post)).text).toBe(JSON.stringify(['hi', 'T\nN\nV', ['a.txt']]));
});

test('suggestions are cut to Discord’s limits, and a failure gives none', async () => {
  const many = Array.from({ length: 30 }, (_, at) => ({
    name: 'n'.repeat(200),
    value: at ? `${at}` : 'v'.repeat(101),
  }));
  suggest.mockResolvedValueOnce(many).mockRejectedValueOnce(new Error('A bug'));
  const choices = await journey.member().suggest('echo', 'text', 'a');
  expect(choices.map(({ value }) => value)).toEqual(many.slice(1, 26).map(({ value }) => value));
  expect(await journey.member().suggest('echo', 'text', 'a')).toEqual([]);
});

test('a command or an option from another release is refused by name', async () => {
  const { discord } = await startJourney({ commands: [echo] });
  const [registered] = discord.rest.commands;
  discord.rest.commands.push({ ...registered, name: 'retired' });
  registered.options[0].max_length = 200;
  const member = createPlayer(discord);
  expect((await member.run('retired', { text: 'a' })).text).toContain('I do not have that command');
  expect((await member.run('echo', { text: 'a'.repeat(101) })).text).toContain('is not a value that **text** takes');
});
