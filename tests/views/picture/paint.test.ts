import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { translators } from '../../../src/text/translator.js';
import { text, words } from '../../../src/views/picture/layout.js';
import { ctx } from '../../../src/views/picture/paint/canvas.js';
import { paint } from '../../../src/views/picture/paint/index.js';
import { textBlock } from '../../../src/views/picture/paint/text.js';
import { sceneOf } from '../../../src/views/picture/scene/index.js';
import { game, sizeOf, solved } from './plans.js';

it('draws the same layout where an icon is missing or cannot be read', async () => {
  const scene = sceneOf({ t: translators.en, game }, solved({ piston: 64 }));
  const withFile = (iconFile) =>
    paint(JSON.parse(JSON.stringify(scene), (key, value) => (key === 'iconFile' ? iconFile : value)));
  const [plain, full] = [await withFile(undefined), await paint(scene)];
  expect(sizeOf(plain)).toEqual(sizeOf(full));
  expect(plain.equals(full)).toBe(false);
  expect(plain.equals(await withFile('no-such-icon.png'))).toBe(true);
});

it('leaves nothing of one picture in the next', async () => {
  const draw = (item: string) => paint(sceneOf({ t: translators.en, game }, solved({ [item]: 1 })));
  const first = await draw('dirt');
  await draw('piston');
  await draw('sand');
  expect(first.equals(await draw('dirt'))).toBe(true);
});

it('writes every digit of a count, and every word, inside the width that it is given', async () => {
  const name = fc.array(fc.stringMatching(/^[A-Za-z]{1,12}$/), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.maxSafeNat(), name, fc.integer({ min: 230, max: 600 }), async (count, parts, width) => {
      const phrase = [translators.en.number(count), ...parts].join(' ');
      const written: string[] = [];
      vi.spyOn(ctx, 'fillText').mockImplementation((word, x) => {
        written.push(word);
        expect(x + ctx.measureText(word).width).toBeLessThan(width + 6);
      });
      (await textBlock(text(words(phrase, 'black'), 30, 2), width)).paint(0, 0);
      expect(written.join(' ')).toBe(phrase);
    }),
  );
});
