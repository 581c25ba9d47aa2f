import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { catalogues, languageSchema, translators } from '../../src/text/translator.js';
import { spawnCli } from '../support/cli-process.js';
import { launchBrowser, openChannel, PHONE } from './channel.js';

const browser = await launchBrowser();
afterAll(() => browser.close());

/** The real program with no token and no data, and its page at the width of a phone. */
async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'quartermaster-'));
  const program = spawnCli(['start'], { DATA_DIR: folder, PORT: '0' }, folder);
  onTestFinished(async () => {
    await program.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const channel = await openChannel(browser, await program.printed(/http:\/\/127\.0\.0\.1:\d+/), PHONE);
  onTestFinished(async () => {
    await channel.page.close();
    expect(channel.faults).toEqual([]);
  });
  return { ...channel, program };
}

test('without a token, start leads to a working /craft dropdown', async () => {
  const { page, box, newest, pick } = await start();
  await box.fill('/craft amount:7 item:stic');
  await page.getByRole('option', { name: 'Stick', exact: true }).click();
  await box.press('Enter');
  const plan = newest.locator('.embed').first();
  expect(await plan.innerText()).toContain('Oak Log');

  await pick(/Bamboo(?! Planks)/);
  expect(await plan.innerText()).toContain('Bamboo');
  expect(await plan.innerText()).not.toContain('Oak Log');
  expect(await page.locator('.message').count()).toBe(1);
});

test('a value may begin with a name and a colon, and a choice may be typed in Indonesian', async () => {
  const { page, box, send } = await start();
  await send('/bonus stat:metal base:1000 save:true');
  const plan = await send('/alliance plan stat:metal upgrades:Drills: +5% general, cost 10');
  expect(await plan.innerText()).toContain('Drills');

  await page.locator('#locale').selectOption('id');
  await box.fill('/bonus stat:Log');
  await page.getByRole('option', { name: 'Logam' }).waitFor();
  const bonus = await send('/bonus stat:Logam research:30');
  expect(await bonus.innerText()).toMatch(/logam/i);
  expect(await page.locator('.message').count()).toBe(3);
});

test('the page and its errors follow the language that the bot answers in', async () => {
  const { page, box, send } = await start();
  for (const language of languageSchema.options.toReversed()) {
    const t = translators[language];
    await send(`/language language:${language}`);
    await page.locator(`html[lang=${language}]`).waitFor();
    await send('/craft amount:3');
    expect(await page.getByRole('alert').innerText()).toBe(t('playground.required', { name: 'item' }));
    expect(await box.getAttribute('placeholder')).toBe(t('playground.page.placeholder'));

    const shown = await page.locator('body').innerText();
    expect(shown).toContain(t('playground.page.intro'));
    expect(shown).toContain(t('playground.page.used', { user: 'Manager', command: '/language' }));
    expect(shown.includes(catalogues.en['playground.page.dismiss'])).toBe(language === 'en');
  }

  await page.locator('#member').selectOption('Member');
  await page.locator('#locale').selectOption('id');
  await page.getByRole('heading', { name: translators.id('playground.page.welcome') }).waitFor();
});

test('a stopped server is named as the cause everywhere, and nothing typed is lost', async () => {
  const { page, box, send, program } = await start();
  const offline = translators.en('playground.page.offline');
  await send('/build');
  const list = page.locator('.modal textarea').first();
  await list.fill('3 chests');
  await program.kill();

  await page.locator('.modal [type=submit]').click();
  await page.locator('.modal').getByText(offline).waitFor();
  expect(await list.inputValue()).toBe('3 chests');

  await page.keyboard.press('Escape');
  await box.fill('/craft item:stick');
  await page.locator('#popup').getByText(offline).waitFor();
  await box.press('Enter');
  await expect.poll(() => box.inputValue()).toBe('/craft item:stick');
  expect(await page.getByRole('alert').innerText()).toBe(offline);
});

test('in the example, three members finish a project, and it can be watched again', async () => {
  const { page } = await start();
  for (const run of [0, 1]) {
    await page.getByRole('button', { name: 'three members' }).click();
    await page
      .getByText(/closed Sorter \w+ at 100%/)
      .nth(run)
      .waitFor();
  }
  const channel = await page.locator('#messages').innerText();
  expect(new Set(channel.match(/\S+(?= brought)/g)).size).toBe(3);
});

test('one click counts the chests of a world, plans from them, and moves a board', async () => {
  const { page } = await start();
  await page.getByRole('button', { name: 'Count the chests' }).click();
  await page.getByText('Storage copied').waitFor();
  expect(await page.locator('#messages').innerText()).toMatch(/94 Iron Ingot.*20 64 35 · 64.*181 Raw Iron/s);
  await page
    .getByText(/\b53 Raw Iron/)
    .first()
    .waitFor();
});
