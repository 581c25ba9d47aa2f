import { EmbedBuilder } from '@discordjs/builders';
import { describe, expect, test } from 'vitest';
import { choiceProblems, commandProblems, messageProblems, modalProblems } from '../support/limits.js';
import { button, row, say } from './sample-bot.js';

const x = (length) => 'x'.repeat(length);
const many = (length, make) => Array.from({ length }, (_, at) => make(`n${at}`));

/** Each case is a limit and a body of a given size: it fits at the limit, and is refused one past it. */
function testLimits(problems, cases: Record<string, [number, (size: number) => unknown]>) {
  test.each(Object.entries(cases))('%s', (_, [limit, make]) => {
    expect(problems(make(limit))).toEqual([]);
    expect(problems(make(limit + 1))).toHaveLength(1);
  });
}

function testRules(problems, cases: [string, unknown][]) {
  test.each(cases)('refused with “%s”', (cause, body) => expect(problems(body).join()).toContain(cause));
}

describe('messages', () => {
  const embed = (parts) => ({ embeds: [parts] });
  const controls = (...components) => ({ components: [row(...components)] });
  const option = (value, more = {}) => ({ label: 'a', value, ...more });
  const select = (more) => ({ type: 3, custom_id: 'menu', options: [option('a')], ...more });
  const withOption = (more) => controls(select({ options: [option('a', more)] }));

  testLimits(messageProblems, {
    content: [2000, (n) => ({ content: ` ${x(n)}\n` })],
    embeds: [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    title: [256, (n) => embed({ title: x(n) })],
    description: [4096, (n) => say(x(n))],
    footer: [2048, (n) => embed({ footer: { text: x(n) } })],
    fields: [25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'a' })) })],
    'field name': [256, (n) => embed({ fields: [{ name: x(n), value: 'a' }] })],
    'field value': [1024, (n) => embed({ fields: [{ name: 'a', value: x(n) }] })],
    'text of all embeds': [6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
    files: [10, (n) => ({ files: many(n, (name) => ({ name })) })],
    rows: [5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    buttons: [5, (n) => controls(...many(n, button))],
    'custom id': [100, (n) => controls(button(x(n), 'a'))],
    'button label': [80, (n) => controls(button('a', x(n)))],
    options: [25, (n) => controls(select({ options: many(n, option) }))],
    placeholder: [150, (n) => controls(select({ placeholder: x(n) }))],
    'option label': [100, (n) => withOption({ label: x(n) })],
    'option value': [100, (n) => withOption({ value: x(n) })],
    'option description': [100, (n) => withOption({ description: x(n) })],
  });

  testRules(messageProblems, [
    ['the message is empty', { content: ' ' }],
    ['an embed cannot be empty', embed({ color: 1 })],
    ['fields.0.value', embed({ fields: [{ name: 'a', value: ' ' }] })],
    ['image', embed({ title: 'a', image: { url: 'attachment://a.png' } })],
    ['custom ids must differ', { components: [row(button('a')), row(button('a'))] }],
    ['a row to itself', controls(select({}), button('a'))],
    ['label', controls({ type: 2, style: 1, custom_id: 'a' })],
    ['values must differ', controls(select({ options: [option('a'), option('a')] }))],
    ['too many defaults', controls(select({ options: many(2, (value) => option(value, { default: true })) }))],
    ['max_values', controls(select({ max_values: 2 }))],
    ['is not an emoji', withOption({ emoji: { name: '①' } })],
    ['is not an emoji', withOption({ emoji: { name: '🔥🔥' } })],
    ['is not an emoji', withOption({ emoji: { name: '★' } })],
    ['is not an emoji', withOption({ emoji: { name: '1' } })],
    ['thumbnail', embed({ title: 'a', thumbnail: { url: 'attachment://a.png' } })],
    ['Components V2', say('a', { flags: 32768 })],
  ]);

  test.each(['🔥', '1️⃣', '⚒️', '🇮🇩', '🧑‍🌾'])('%s is an emoji', (name) => {
    expect(messageProblems(withOption({ emoji: { name } }))).toEqual([]);
  });

  test('builders and uploads are read as they would be sent', () => {
    const embeds = [new EmbedBuilder().setTitle('Tree')];
    expect(messageProblems({ embeds, files: [{ name: 'tree.png', attachment: Buffer.of(1) }] })).toEqual([]);
  });
});

describe('modals', () => {
  const field = (custom_id, input = {}, label = {}) => ({
    type: 18,
    label: 'a',
    component: { type: 4, custom_id, style: 1, ...input },
    ...label,
  });
  const modal = (...components) => ({ custom_id: 'a', title: 'a', components });

  testLimits(modalProblems, {
    title: [45, (n) => ({ ...modal(field('a')), title: x(n) })],
    components: [5, (n) => modal(...many(n, field))],
    label: [45, (n) => modal(field('a', {}, { label: x(n) }))],
    description: [100, (n) => modal(field('a', {}, { description: x(n) }))],
    placeholder: [100, (n) => modal(field('a', { placeholder: x(n) }))],
    'longest text': [4000, (n) => modal(field('a', { max_length: n }))],
    'prefilled text': [20, (n) => modal(field('a', { max_length: 20, value: x(n) }))],
  });

  testRules(modalProblems, [
    ['components', modal()],
    ['custom ids must differ', modal(field('a'), field('a'))],
    [
      'too many defaults',
      modal(field('a', { type: 5, default_values: ['1', '2'].map((id) => ({ id, type: 'user' })) })),
    ],
  ]);
});

describe('commands', () => {
  const option = (name, more = {}) => ({ type: 3, name, description: 'a', ...more });
  const command = (more) => [{ name: 'a', description: 'a', ...more }];
  const withOptions = (...options) => command({ options });
  const choices = (count, length = 1) => many(count, (value) => ({ name: x(length), value }));

  testLimits(commandProblems, {
    name: [32, (n) => command({ name: x(n) })],
    description: [100, (n) => command({ description: x(n) })],
    translation: [100, (n) => command({ description_localizations: { id: x(n) } })],
    options: [25, (n) => withOptions(...many(n, option))],
    choices: [25, (n) => withOptions(option('a', { choices: choices(n) }))],
    'string length': [6000, (n) => withOptions(option('a', { max_length: n }))],
    'text of a command': [3, (n) => withOptions(...many(n, (name) => option(name, { choices: choices(25, 100) })))],
    'slash commands': [100, (n) => many(n, (name) => ({ name, description: 'a' }))],
    'message commands': [15, (n) => many(n, (name) => ({ name: `Read ${name}`, type: 3 }))],
  });

  testRules(commandProblems, [
    ['lower case', command({ name: 'Craft' })],
    ['name', command({ name: 'two words' })],
    ['description', command({ type: 3 })],
    ['ms', command({ description_localizations: { ms: 'a' } })],
    ['command names must differ', [...command({}), ...command({})]],
    ['required options go first', withOptions(option('a'), option('b', { required: true }))],
    ['option names must differ', withOptions(option('a'), option('b', { name_localizations: { id: 'a' } }))],
    ['exclude autocomplete', withOptions(option('a', { autocomplete: true, choices: choices(1) }))],
    ['beside options', withOptions(option('a'), option('b', { type: 1 }))],
    ['options.0.options.0.name', withOptions(option('a', { type: 1, options: [option('B')] }))],
  ]);

  testLimits(choiceProblems, {
    suggestions: [25, choices],
    'suggestion name': [100, (n) => choices(1, n)],
    'suggestion value': [100, (n) => [{ name: 'a', value: x(n) }]],
  });
});
