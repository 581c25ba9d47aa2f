import { expect, test } from 'vitest';
import { litematic, oneOfEach } from '../minecraft/input/schematic-files.mjs';
import { useJourney } from '../support/journey.js';

const journey = useJourney();

async function shedWithContents() {
  const data = litematic(oneOfEach(['chest'], { chests: [{ Items: [{ id: 'minecraft:stick', count: 64 }] }] }));
  const member = journey.member();
  const plan = await member.run('build', { file: { name: 'shed.litematic', data } });
  return { member, plan: await plan.click('Add contents') };
}

test('an edit cannot take a schematic’s contents past the largest amount', async () => {
  const { plan } = await shedWithContents();
  const refused = await (await plan.click('Edit')).submit({ times: '20M' });
  expect([refused.private, refused.text]).toEqual([true, expect.stringMatching(/1,000,000,000.*Stick/)]);
});

test('nor can a project’s update', async () => {
  const { member, plan } = await shedWithContents();
  await (await (await plan.click('More')).click(/project/i)).submit({ name: 'Shed' });
  const refused = await member.run('project update', { times: '20M' });
  expect([refused.private, refused.text]).toEqual([true, expect.stringMatching(/1,000,000,000.*Stick/)]);
});
