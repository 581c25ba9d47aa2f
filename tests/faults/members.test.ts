import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';
import { planSticks, shoppingOf, storedShopping } from './sticks.js';

const journey = useJourney();
const FORGED = ['', '-1', '99999999999', '1e400', 'NaN', '__proto__', "' or 1=1 --", '%', '\u0000'];

test('no forged part of an id, and no forged value, gets past a refusal or changes the plan', async () => {
  const plan = await planSticks(journey.member());
  const options = await plan.click('More');
  const answers = [];
  for (const source of [plan, options]) {
    // The last menu only brings dropdowns into view, and takes any other value for Back.
    for (const { custom_id } of source.selects.filter(({ custom_id }) => !custom_id.startsWith('plan.node'))) {
      for (const value of FORGED) answers.push(await source.use(custom_id, [value]));
    }
  }
  expect(answers.filter((answer) => !answer.private).map(({ text }) => text)).toEqual([]);

  // A page number out of range is simply the nearest page, so these may be answered too.
  for (const { custom_id, options } of [...plan.selects, ...plan.buttons]) {
    const parts = custom_id.split(':');
    for (const [at, forged] of parts.flatMap((_part, at) => FORGED.map((text) => [at, text]))) {
      answers.push(await plan.use(parts.with(at, forged).join(':'), options && ['forged']));
    }
  }
  expect(answers.filter(({ text }) => /went wrong|database/.test(text)).map(({ text }) => text)).toEqual([]);
  expect(await storedShopping(plan)).toEqual(['oak_log']);
});

test('a click on a plan that is gone says how to start again', async () => {
  const member = journey.member();
  const plan = await planSticks(member);
  const question = await member.run('forget');
  await question.use('forget:user');
  expect(await plan.click('Steps')).toMatchObject({ private: true, text: expect.stringContaining('/craft') });
});

test.each([
  ['pictures', (member) => member.run('craft', { item: 'stick', picture: true })],
  ['uploads', (member) => member.run('build', { file: { name: 'list.txt', data: '7 sticks' } })],
])('one member flooding %s is stopped after 60, and others are still served', async (_what, act) => {
  const isStopped = ({ text }) => text.includes('wait a minute');
  const flooder = journey.member();
  const flood = Promise.all(Array.from({ length: 80 }, () => act(flooder)));
  expect((await act(journey.member())).selects).not.toEqual([]);
  expect((await flood).filter(isStopped)).toHaveLength(20);
  expect(isStopped(await act(journey.member()))).toBe(false);
  expect(shoppingOf(await planSticks(flooder))).toEqual(['oak_log']);
});
