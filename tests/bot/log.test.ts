import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLog } from '../../src/log.js';

function logged(error: unknown) {
  const lines: string[] = [];
  createLog('info', ['bot.token', undefined], { write: (line) => lines.push(line) }).error({ err: error }, 'Failed');
  return lines.join('');
}

test('an error of Discord’s API keeps its code, and loses the token and the member’s text', () => {
  const url = 'http://127.0.0.1/api/v10/interactions/1/reply-token/callback';
  const body = { body: { content: 'my fleet' } };
  const line = logged(
    new DiscordAPIError({ code: 10062, message: 'Unknown interaction' }, 10062, 404, 'POST', url, body),
  );
  expect(JSON.parse(line).err).toMatchObject({ code: 10062, message: 'Unknown interaction' });
  expect(line).not.toMatch(/reply-token|my fleet/);
});

test('tokens are hidden in messages and in their causes', () => {
  const cause = new Error('PATCH /webhooks/12/reply-token/messages/@original with bot.token');
  const line = logged(new Error('Bot bot.token', { cause }));
  expect(JSON.parse(line).err.cause.message).toBe('PATCH /webhooks/12/[hidden]/messages/@original with [hidden]');
  expect(line).not.toMatch(/reply-token|bot\.token/);
});

test('a host that failed at each of its addresses is logged with a reason', () => {
  const line = logged(new AggregateError([new Error('connect ECONNREFUSED')]));
  expect(JSON.parse(line).err.message).toBe('connect ECONNREFUSED');
});
