import { expect, test } from 'vitest';
import { parseRequest } from '../../src/bot/request.js';
import { targetMessageSchema } from '../../src/bot/target-message.js';

const payload = (data, more = {}) => ({
  id: '1',
  application_id: '2',
  token: 't',
  type: 2,
  user: { id: '3' },
  data,
  ...more,
});
const targetOf = (message) =>
  targetMessageSchema.parse(
    parseRequest(payload({ name: 'Read', target_id: '9', resolved: { messages: { 9: message } } })).action.values
      .target,
  );

test.each([
  ['32', true],
  ['8', true],
  ['2048', false],
])('a member with the permissions %s is a manager: %s', (permissions, isManager) => {
  const member = { user: { id: '4' }, permissions };
  expect(parseRequest(payload({ name: 'help' }, { member, guild_id: '5' }))).toMatchObject({ userId: '4', isManager });
});

test.each([
  [{ filename: 'a1b2.zip', title: 'Рецепты' }, 'Рецепты.zip'],
  [{ filename: '_.zip', title: '配方.zip' }, '配方.zip'],
  [{ filename: 'list.txt' }, 'list.txt'],
])('the attachment %j is called %s', (names, name) => {
  expect(targetOf({ attachments: [{ ...names, url: 'u', size: 1 }] }).attachments).toEqual([
    { name, url: 'u', size: 1 },
  ]);
});

test('a message’s text includes its text components and what it forwards', () => {
  const components = [{ type: 17, components: [{ type: 9, components: [{ type: 10, content: 'inner' }] }] }];
  const message_snapshots = [{ message: { content: 'forwarded' } }];
  expect(targetOf({ content: 'own', components, message_snapshots }).content).toBe('own\ninner\nforwarded');
});

test('what is no interaction is not read', () => {
  expect(() => parseRequest(payload({ name: 'help' }, { user: undefined }))).toThrow();
});

test('members go by their nickname, or else their display name, or else their user name', () => {
  const member = { user: { id: '4', username: 'ann', global_name: 'Ann' }, nick: 'Queen', permissions: '0' };
  const users = {
    5: { id: '5', username: 'bob', global_name: 'Bob' },
    6: { id: '6', username: 'cy', global_name: null },
  };
  const { names } = parseRequest(
    payload({ name: 'help', resolved: { users, members: { 5: { nick: null } } } }, { member }),
  );
  expect(Object.fromEntries(names)).toEqual({ 4: 'Queen', 5: 'Bob', 6: 'cy' });
});

test.each([
  [{ 0: '5', 1: '4' }, 0n, false, false],
  [{ 1: '4' }, 1n << 50n, true, false],
  [{ 1: '4' }, 0n, true, true],
])('installed by %j, with the permissions %s', (owners, permissions, isUserInstall, isForcedPrivate) => {
  const more = {
    member: { user: { id: '4' }, permissions: String(permissions) },
    authorizing_integration_owners: owners,
  };
  expect(parseRequest(payload({ name: 'help' }, more))).toMatchObject({ isUserInstall, isForcedPrivate });
});
