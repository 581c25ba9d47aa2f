import { expect, test } from 'vitest';
import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { form } from '../../src/bot/form.js';
import { refusal } from '../../src/text/user-error.js';
import { customId } from '../../src/views/custom-id.js';
import { noticeView } from '../../src/views/notice.js';
import { useJourney } from '../support/journey.js';

const formOf = (name: string) =>
  form({
    id: customId(name, z.tuple([z.coerce.number(), z.stringbool()])),
    title: 'form.edit',
    fields: [
      { name, label: 'form.edit', multiline: true },
      { name: 'note', label: 'language.name.en', optional: true },
    ],
    submit(args, typed) {
      if (typed[name].includes('bad')) throw refusal('error.option', { option: name, value: 'bad' });
      return reply(noticeView(JSON.stringify([args, typed])));
    },
  });
const [list, other] = [formOf('list'), formOf('other')];
const ask = slashCommand({
  name: 'ask',
  description: 'language.description',
  options: z.object({}),
  routes: [...list.routes, ...other.routes],
  run: (_options, { t }) => list.open(t, [3, false], { list: 'start' }),
});
const crew = form({
  id: customId('crew', z.tuple([])),
  title: 'form.edit',
  fields: [{ name: 'crew', label: 'form.edit', members: 3 }],
  submit(_args, { crew }, { names }) {
    if (!crew.includes(' ')) throw refusal('error.option', { option: 'crew', value: crew });
    return reply(noticeView(crew.replace(/\d+/g, (id) => names.get(id))));
  },
});
const pick = slashCommand({
  name: 'pick',
  description: 'language.description',
  options: z.object({}),
  routes: crew.routes,
  run: (_options, { t }) => crew.open(t, []),
});
const journey = useJourney({ commands: [ask, pick] });

test('a form can pick members, whose names come along, and keeps them when it is refused', async () => {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => journey.member({ name }).user.id);
  const refused = await (await journey.member().run('pick')).submit({ crew: [ann] });
  const again = await refused.click('Correct it');
  expect(again.modal.components[0].component.default_values).toEqual([{ id: ann, type: 'user' }]);
  expect((await again.submit({ crew: [ann, bob] })).text).toBe('Ann Bob');
});

test('a form hands over its arguments and what was typed', async () => {
  const answer = await (await journey.member().run('ask')).submit();
  expect(JSON.parse(answer.text)).toEqual([[3, false], { list: 'start', note: '' }]);
});

test('a refused form opens again as it was, even after a restart', async () => {
  const typed = { list: 'bad\n'.repeat(1000), note: 'kept' };
  const refused = await (await journey.member().run('ask')).submit(typed);
  expect(refused.private).toBe(true);
  await journey.restart();
  const again = await refused.click('Correct it');
  expect(again.modal.components.map(({ component }) => component.value)).toEqual([typed.list, 'kept']);
  expect(JSON.parse((await again.submit({ list: 'good' })).text)).toEqual([[3, false], { list: 'good', note: 'kept' }]);
});

test('a draft that is gone, or is another form’s, is refused as stale', async () => {
  const refused = await (await journey.member().run('ask')).submit({ list: 'bad' });
  for (const id of ['list.edit:gone', refused.buttons[0].custom_id.replace('list', 'other')]) {
    expect((await refused.use(id)).text).toContain('no longer works');
  }
});
