// A channel shows the bottom of a message. These hold that the answer is on a small phone's screen when it arrives.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { translators } from '../../src/text/translator.js';
import { craftable } from '../minecraft/plan/plans.js';
import { spawnCli } from '../support/cli-process.js';
import { launchBrowser, openChannel } from './channel.js';

const folder = mkdtempSync(join(tmpdir(), 'quartermaster-'));
const program = spawnCli(['start'], { DATA_DIR: folder, PORT: '0' }, folder);
const browser = await launchBrowser();
const url = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
const { page, newest, send, click } = await openChannel(browser, url, { width: 375, height: 667 });

afterAll(async () => {
  await browser.close();
  await program.kill();
  rmSync(folder, { recursive: true, force: true });
});

/** How many points of a part of the newest message are hidden above the screen, from its top or from its bottom up. */
async function hidden(selector, { below = false } = {}) {
  const [channel, part] = await Promise.all([
    page.locator('main').boundingBox(),
    newest.locator(selector).boundingBox(),
  ]);
  return Math.max(0, Math.floor(channel.y - part.y - (below ? part.height : 0)));
}

const rows = craftable.filter((_, at) => at % 13 === 0).slice(0, 81);
const bigList = {
  name: 'town hall.txt',
  buffer: Buffer.from(rows.map((item, at) => `${37 * at + 1} ${item}`).join('\n')),
};

describe.each(['en', 'ru'])('in %s', (language) => {
  const t = translators[language];
  beforeAll(() => send(`/language language:${language}`));

  test.each([
    'item:piston amount:64',
    'item:piston amount:64 picture:true',
    'item:crossbow',
    'item:ancient debris amount:4',
    'item:hopper amount:187 have:20 iron blocks, 3 zzqx, 1 elytra export:csv',
    'item:netherite pickaxe amount:1000000000',
    'item:long_invisibility_lingering_potion amount:999',
    'item:long_invisibility_tipped_arrow amount:9 private:true',
    'item:full netherite armor with a silence trim in amethyst',
  ])('the list of /craft %s is in view', async (options) => {
    await send(`/craft ${options}`);
    // The underlined heading stands right above the list.
    expect(await hidden('.embed u', { below: true })).toBe(0);
  });

  test.each([
    ['list:64 torches, 4 hoppers'],
    ['list:64 pistns, 30 hoprs, 9 lanterns, 700 glass panes, 3 zzqx have:1 chest, 4 qqzz private:true'],
    ['list:64 pistns, 4 comparatrs, 9 lanterns, 700 glass panes, 3 zzqx, 4 cakes private:true'],
    ['times:3 reuse:true export:csv have:5 iron blocks, 900 sand, 64 oak logs, 3 bones', bigList],
  ])('the whole first view of /build %s is in view', async (options, file) => {
    await send(`/build ${options}`, file);
    expect(await hidden('.embed .title')).toBe(0);
  });

  test.each(['list', 'tree', 'steps'])('each page of a build’s %s starts in view', async (screen) => {
    await send('/build private:true', bigList);
    await click(t(`plan.screen.${screen}`));
    const forward = newest.getByRole('button', { name: '▶' });
    expect(await forward.isEnabled()).toBe(true);
    for (let turns = 0; turns < 8; turns++) {
      expect(await hidden('.embed .title'), `page ${turns + 1}`).toBe(0);
      if (await forward.isDisabled()) break;
      await click('▶');
    }
  });
});
