import { expect, test } from 'vitest';
import { language } from '../../commands/language.js';
import { reply } from '../../src/bot/answer.js';
import { noticeView } from '../../src/views/notice.js';
import { useJourney } from '../support/journey.js';
import { createProbe } from './probe.js';

const probe = createProbe();
const journey = useJourney({ commands: [language, probe.command] });

async function languageOf(member) {
  probe.next(({ t }) => reply(noticeView(t.language)));
  return (await member.run('probe')).text;
}

test('a member’s choice comes first, then the server’s, then the Discord locale', async () => {
  const guildId = '800000000000000002';
  const [member, manager] = [journey.member({ guildId, locale: 'id' }), journey.member({ guildId, manager: true })];
  expect([await languageOf(member), await languageOf(journey.member({ locale: 'fr' }))]).toEqual(['id', 'en']);
  await manager.run('language', { language: 'ms', server: true });
  expect([await languageOf(member), await languageOf(journey.member())]).toEqual(['ms', 'en']);
  expect(await member.run('language', { language: 'en' })).toMatchObject({
    private: true,
    text: 'I will reply to you in **English**.',
  });
  await journey.restart();
  expect(await languageOf(journey.member({ id: member.user.id, guildId: null, locale: 'id' }))).toBe('en');
  await member.run('language', { language: 'auto' });
  expect(await languageOf(member)).toBe('ms');
  await manager.run('language', { language: 'auto', server: true });
  expect(await languageOf(member)).toBe('id');
});

test('only a manager in a server sets its language', async () => {
  const options = { language: 'ms', server: true };
  expect((await journey.member().run('language', options)).text).toContain('Manage Server');
  expect((await journey.member({ guildId: null }).run('language', options)).text).toContain('only in a server');
  expect(await languageOf(journey.member())).toBe('en');
});

test('a stored language that this release lacks counts as none', async () => {
  const member = journey.member({ locale: 'id' });
  probe.next(async ({ store, userId }) => {
    const row = { owner_id: userId, section: 'language', data: '{"language":"fr"}' };
    await store.db.insertInto('settings').values(row).execute();
    return reply(noticeView('stored'));
  });
  expect((await member.run('probe')).text).toBe('stored');
  expect(await languageOf(member)).toBe('id');
});
