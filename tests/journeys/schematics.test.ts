import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { litematic, mcstructure, oneOfEach } from '../minecraft/input/schematic-files.mjs';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const planOf = (reply) => JSON.parse(reply.file('.json'));

test('a Bedrock structure is planned in Bedrock, whatever its name, unless a version was chosen', async () => {
  const file = { name: 'hut.nbt', data: mcstructure(oneOfEach(['stonebrick[stone_brick_type=default]'])) };
  const build = async (options) => planOf(await journey.member().run('build', { file, export: 'json', ...options }));
  expect(await build({})).toMatchObject({ version: 'bedrock-26.30', tree: [{ item: 'stone_bricks', need: 1 }] });
  expect(await build({ version: '1.21.4' })).toMatchObject({ version: '1.21.4', tree: [{ item: 'stone_bricks' }] });
});

test('an .mcpack is planned in Bedrock, whole or one structure at a time', async () => {
  const data = zipSync({
    'structures/hut.mcstructure': mcstructure(oneOfEach(['stone_stairs'])),
    'structures/well.mcstructure': mcstructure(oneOfEach(['normal_stone_stairs'])),
  });
  const build = (options) =>
    journey
      .member()
      .run('build', { file: { name: 'town.mcpack', data: Buffer.from(data) }, export: 'json', ...options });
  const whole = await build({});
  expect(whole.text).toContain('added up: hut, well');
  expect(planOf(whole)).toMatchObject({
    version: 'bedrock-26.30',
    tree: [{ item: 'cobblestone_stairs' }, { item: 'stone_stairs' }],
  });
  expect(planOf(await build({ region: 'well' })).tree).toMatchObject([{ item: 'stone_stairs' }]);
});

test('a build goes up some layers at a time', async () => {
  const file = { name: 'tower.litematic', data: litematic(oneOfEach(['stone', 'glass', 'ice'], { size: [1, 3, 1] })) };
  const build = (options) => journey.member().run('build', { export: 'json', ...options });
  const plan = await build({ file, layers: '2-3', region: 'Main' });
  expect(planOf(plan).tree.map(({ item }) => item)).toEqual(['glass', 'ice']);
  expect(plan.text).toContain('Layers 2–3 of 3');
  const refused = await build({ file, layers: '7', region: 'roof' });
  expect(refused).toMatchObject({ private: true, text: expect.stringMatching(/“7”.*1 to 3.*“roof”. It has: main/s) });
  expect((await build({ list: '5 stone', layers: '1' })).text).toContain('Only a schematic');
});

test('one switch adds what the containers hold', async () => {
  const chests = [
    {
      Items: [
        { id: 'minecraft:stick', count: 5 },
        { id: 'minecraft:chest', count: 1 },
      ],
    },
  ];
  const data = litematic(oneOfEach(['chest'], { chests, entities: [{ id: 'minecraft:item_frame' }] }));
  const targets = (reply) => Object.fromEntries(planOf(reply).tree.map(({ item, need }) => [item, need]));
  const plain = await journey
    .member()
    .run('build', { file: { name: 'shed.litematic', data }, times: '2', export: 'json' });
  expect(targets(plain)).toEqual({ chest: 2 });
  expect(targets(await plain.click('Add contents'))).toEqual({
    chest: 4,
    stick: 10,
    item_frame: 2,
  });
});

test('contents that would pass the largest amount are refused', async () => {
  const data = litematic(oneOfEach(['chest'], { chests: [{ Items: [{ id: 'minecraft:stick', count: 64 }] }] }));
  const plain = await journey.member().run('build', { file: { name: 'shed.litematic', data }, times: '20M' });
  const refused = await plain.click('Add contents');
  expect([refused.private, refused.text]).toEqual([true, expect.stringContaining('Stick')]);
});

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

test('entities count with the highest layer that can be built', async () => {
  const build = oneOfEach(['stone', 'stone', 'barrier'], { size: [1, 3, 1], entities: [{ id: 'minecraft:painting' }] });
  const file = { name: 'tower.litematic', data: litematic(build) };
  const stage = await journey.member().run('build', { file, layers: '1-2', export: 'json' });
  expect(planOf(await stage.click('Add contents')).tree).toMatchObject([{ item: 'stone' }, { item: 'painting' }]);
});

test.each([
  [['stone', 'spawner'], [], 'Spawner ×10'],
  [['stone', 'lava'], [], '10 lava sources'],
  [['white_banner'], [{ patterns: [{ pattern: 'minecraft:cross', color: 'red' }] }], 'of 10 banners or pots'],
  [['decorated_pot'], [{ sherds: ['minecraft:brick', 'minecraft:heart_pottery_sherd'] }], 'of 10 banners or pots'],
])('the note on %j counts every copy', async (palette, chests, note) => {
  const file = { name: 'hut.litematic', data: litematic(oneOfEach(palette, { chests })) };
  expect((await journey.member().run('build', { file, times: '10' })).text).toContain(note);
});
