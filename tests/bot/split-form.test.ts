import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';

const journey = useJourney();

test('a split of a collector and 25 picked members can be edited, and loses none of them', async () => {
  const [collector, ...members] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((name) => journey.member({ name }).user.id);
  const form = await (await journey.member().run('moonchance', { metal: '1M', crystal: '1M' })).click('Split');
  const split = await form.submit({ collector: [collector], members });
  expect(split.title).toContain('25 transfers');
  const edited = await (await split.click('Edit')).submit();
  expect(edited.text).toBe(split.text);
});
