import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPacks } from '../../../src/minecraft/packs/find-packs.js';
import { serverLimits } from '../../../src/minecraft/packs/limits.js';
import { UserError } from '../../../src/text/user-error.js';
import { lay, read, shapeless, zip } from './packs.js';

const PATH = 'data/x/recipe/gem.json';
const recipe = shapeless('x:gem', 'stick');
const text = JSON.stringify(recipe, null, 2);

test.each([
  ['inside a folder', { 'My Pack/pack.mcmeta': {}, [`My Pack/${PATH}`]: recipe }],
  ['with backslashes', { [PATH.replaceAll('/', '\\')]: recipe }],
  ['from a Mac', { [PATH]: recipe, '__MACOSX/data/x/recipe/._gem.json': '\0\u0005', 'data/x/recipe/._gem.json': '\0' }],
  ['with a byte order mark', { [PATH]: `\ufeff${text}` }],
  ['in UTF-16', { [PATH]: Buffer.from(`\ufeff${text}`, 'utf16le') }],
  ['with comments', { [PATH]: `// a gem\n${text.replace(/\n}$/, ', /* done */ }')}` }],
  ['with a description of two lines', { [PATH]: recipe, 'pack.mcmeta': '{"pack": {"description": "Gems\nby Ann"}}' }],
  ['in a zip of packs', { 'readme.txt': 'Unzip me', 'gems.zip': zip({ [PATH]: recipe }) }],
  ['inside a mod', { 'fabric.mod.json': { id: 'big' }, 'META-INF/jars/gems.jar': zip({ [PATH]: recipe }) }],
  ['in a server jar', { 'META-INF/versions/1/server.jar': zip({ [PATH]: recipe }), 'META-INF/libraries/a.jar': '?' }],
  [
    'beside an optional pack',
    { [PATH]: recipe, 'data/x/datapacks/extra/data/x/recipe/b.json': shapeless('x:gem', 'bone') },
  ],
])('a pack %s reads like a clean one', (_, files) => {
  const { needs, report } = lay(undefined, files);
  expect([needs('x:gem'), report.broken, report.skipped]).toEqual([['1 stick'], [], []]);
});

test.each([
  ['fabric.mod.json', '{"id": "x", "description": "Gems\r\n\tand more"}'],
  ['META-INF/mods.toml', '[[mods]] # ours\nmodId = "x"\n[[dependencies.x]]\nmodId = "other"'],
  ['META-INF/mods.toml', "mods = [\n\t{ modId = 'x', version = '1' },\n]\n[dependencies]\nx = [{ modId = 'other' }]"],
])('%s declares its mod as %j', (path, content) => {
  expect(read({ [path]: content })[0].mods).toEqual(['x']);
});

test.each([
  ['fabric.mod.json', '{"id": "x", oops'],
  ['META-INF/mods.toml', '[[mods]]\n"modId" = "x"'],
  ['META-INF/MANIFEST.MF', 'FMLModType: GAMELIBRARY'],
])('a mod keeps its items though %s gives no id', (path, content) => {
  const files = { 'pack.mcmeta': {}, 'assets/x/lang/en_us.json': { 'item.x.dust': 'Dust' }, [PATH]: recipe };
  expect(read({ ...files, [path]: content })[0].items).toEqual(['x:dust']);
});

test('the game’s jar gives its items, with our stack sizes and its own names for new ones', () => {
  const names = { oak_log: 'Oak Log', poplar_log: 'Poplar Trunk', wall_torch: 'Wall Torch' };
  const { facts } = lay(undefined, {
    'version.json': { world_version: 5000, pack_version: { data_major: 121 } },
    'assets/minecraft/items/poplar_log.json': {},
    'assets/minecraft/lang/en_us.json': {
      ...Object.fromEntries(Object.entries(names).map(([id, name]) => [`block.minecraft.${id}`, name])),
      'item.minecraft.egg': 'Egg',
      'item.minecraft.egg.desc': 'Not an item',
    },
  });
  expect([...facts.items.values()].map(({ name, stackSize }) => `${name} ${stackSize}`).sort()).toEqual([
    'Egg 16',
    'Oak Log 64',
    'Poplar Trunk 64',
  ]);
  expect([...facts.fuelTicks.keys()]).toContain('oak_log');
});

test.each([
  ['pack.tooManyEntries', { entries: 2 }, { a: '', b: '', c: '' }],
  ['pack.inflatesTooFar', {}, { [PATH]: Buffer.alloc(serverLimits.inflatedBytes + 1, ' ') }],
  ['pack.tooDeep', {}, { 'a.zip': zip({ 'b.zip': zip({ [PATH]: recipe }) }) }],
  ['pack.tooManyInside', { packs: 1 }, { [`a/${PATH}`]: recipe, [`b/${PATH}`]: recipe }],
  ['pack.notZip', {}, { 'a.zip': 'text' }],
])('refuses with %s', (key, limits, files) => {
  expect(() => read(files, { ...serverLimits, ...limits })).toThrow(key);
});

test('a damaged zip is read or refused, and never crashes', () => {
  const whole = zip({ [PATH]: recipe, 'pack.mcmeta': {} });
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(damage, (changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at] = value;
      try {
        expect(findPacks({ name: 'a.zip', bytes }, serverLimits).length).toBeLessThan(3);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
  );
});
