import { expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';
import { newServer } from './bonus-support.js';

const journey = useJourney();
const losses = 'North: 600k metal, 200k crystal; **South**: 200k metal, 100k crystal';

test('a moonshot follows the server’s rules, and says what it rests on', async () => {
  const { manager, ann } = newServer(journey);
  await manager.run('settings xterium', { debris_per_percent: '100k' });
  const { title, text } = await ann.run('moonshot', { ships: '2k lf' });
  expect(title).toContain('20%');
  expect(text).toContain('**1,000** × Light Fighter');
  expect(text).toContain('Unconfirmed prices: Light Fighter');
  expect((await ann.run('moonshot', { chance: '0.2' })).text).toContain('Did you mean **20%**?');
  expect((await ann.run('moonshot', { ships: '300 lf' })).text).toMatch(/6% a try.*short of 20% by 1,400,000/s);
});

test('a moonshot is no battle report, as a message or pasted', async () => {
  const member = journey.member();
  const { embeds, text } = await member.run('moonshot', { ships: '100 lf' });
  expect((await member.runOnMessage('Moon chance', { embeds })).text).toContain('one of my answers');
  expect((await member.run('moonchance', { report: text })).text).toContain('one of my answers');
});

test('a split can be switched, shown by player and edited, also after a restart', async () => {
  const { ann, bob } = newServer(journey);
  const equal = await ann.run('split', { losses, collected: '**south**: 1M metal, 500k crystal' });
  expect(equal.text).toContain('**\\*\\*South\\*\\*** → **North**\n700,000 metal, 300,000 crystal');
  await journey.restart();
  expect(await equal.pick('by losses', { by: bob })).toMatchObject({ private: true });

  const byLosses = await equal.pick('by losses');
  expect(byLosses.text).toContain('750,000 metal, 333,333 crystal');
  const shares = await byLosses.click('share');
  expect(shares.text).toContain('ends with 250,000 metal, 166,667 crystal');
  const edited = await (await shares.click('Edit')).submit({ collected: '**South**: 400k metal, 150k crystal' });
  expect(edited.message?.id).toBe(equal.message?.id);
  expect(edited.text).toMatch(/300,000 metal, 100,000 crystal.*metal is only 50% refunded/s);
});

test('every bad line of both sides is named, and can be corrected', async () => {
  const refused = await journey.member().run('split', { losses: 'A: 4 zzqx; 5 lf', collected: 'B: 1 cruiser' });
  expect(refused.text).toMatch(/zzqx.*\n.*“5 lf”.*\n`collected`.*“1 cruiser”/);
  const corrected = await (await refused.click('Correct')).submit({ losses: 'A', collected: 'B: 2 metal' });
  expect(corrected).toMatchObject({ private: false, title: expect.stringContaining('1 transfer') });
});

test('thirty players with long names and figures fit, page by page', async () => {
  const each = (list) =>
    Array.from({ length: 15 }, (_, at) => `${list(at)} ${at + 1}${'0'.repeat(28)} metal, 7 deut`).join(';');
  const typed = { losses: each((at) => `${'*'.repeat(37)}a${at}:`), collected: each((at) => `b${at}: 9T crystal,`) };
  const first = await journey.member().run('split', typed);
  expect((await (await first.click('▶')).click('share')).text).toContain('Page 1/5');
});

test('/moonchance leads to both, with its figures', async () => {
  const chance = await journey.member().run('moonchance', { metal: '9000', crystal: '3000' });
  expect(await chance.click('moonshot')).toMatchObject({ private: true, title: expect.stringContaining('12%') });
  const form = await chance.click('Split');
  expect((await form.submit({ losses: 'North' })).text).toContain('4,500 metal, 1,500 crystal');
});
