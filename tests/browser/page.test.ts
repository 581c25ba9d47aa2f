import { readFile } from 'node:fs/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.js';
import { translators } from '../../src/text/translator.js';
import { itemEmojis } from '../../src/views/icons/emojis.js';
import { answerSample, button, connectClient, row, say } from '../playground/sample-bot.js';
import { DESKTOP, launchBrowser, openChannel, PHONE } from './channel.js';

const browser = await launchBrowser();
afterAll(() => browser.close());

const file = { name: 'list.txt', buffer: Buffer.from('12 glass') };

/** The page with a bot that it has never heard of, which shows that it is built from the registered commands. */
async function open(viewport = DESKTOP, answer = answerSample) {
  const languageOf = async (_user, _guild, locale) => translators[locale] ?? translators.en;
  const emojis = itemEmojis().filter(({ name }) => name === 'stick');
  const playground = await startPlayground({ port: 0, examples: ['/echo words:hello'], languageOf, emojis });
  const client = (await connectClient(playground)).on('interactionCreate', answer);
  const channel = await openChannel(browser, playground.url, viewport);
  onTestFinished(async () => {
    await channel.page.close();
    await client.destroy();
    await playground.stop();
    expect(channel.faults).toEqual([]);
  });
  return channel;
}

test('a command is put together from suggestions, and its reply can be used', async () => {
  const { page, box, newest, pick, click } = await open();
  await box.fill('/ec');
  await page.getByRole('option', { name: '/echo' }).click();
  await box.pressSequentially('oak');
  await page.getByRole('option', { name: 'oak planks' }).waitFor();
  await box.press('Tab');
  await page.getByRole('option', { name: 'wood' }).click();
  await page.getByRole('option', { name: 'Dark oak' }).click();
  await box.press('Enter');
  expect(await newest.innerText()).toContain('oak_planks / dark_oak');

  expect(await (await pick('Bamboo')).innerText()).toContain('Picked bamboo');
  await click('Save');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('plan.csv').click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), 'utf8')]).toEqual(['plan.csv', 'a,b']);
  expect(await page.locator('.message').count()).toBe(1);
});

test('emoji come from the page’s own font, as a system may have none', async () => {
  const { page } = await open();
  const loaded = await page.evaluate(async () =>
    (await document.fonts.load('16px Twemoji', '🔵')).map(({ status }) => status),
  );
  expect(loaded).toEqual(['loaded']);
});

test('a modal takes text and a pick, and updates the message that opened it', async () => {
  const { page, click, submit } = await open(PHONE);
  await page.getByRole('button', { name: '/echo words:hello' }).click();
  await page.locator('.message').waitFor();
  await click('Edit');
  await page.getByRole('textbox', { name: 'List' }).fill('5 sand');
  await page.locator('.modal').getByRole('combobox').click();
  await page.locator('.menu').getByText('Builder').click();
  expect(await (await submit()).innerText()).toContain('5 sand / Builder');
  expect(await page.locator('.message').count()).toBe(1);
});

test('files reach a slash command and a message command', async () => {
  const { page, send, runApp } = await open();
  expect(await (await send('/echo words:read', file)).innerText()).toContain('read / 12 glass');
  await send('my list', file);
  await runApp('Read');
  await page.getByText('my list / 12 glass').waitFor();
  expect(await page.locator('.message').count()).toBe(3);
});

test('a private reply is seen by its member only, and the switches reach the bot', async () => {
  const { page, send } = await open();
  expect(await (await send('/echo words:secret private:true')).innerText()).toContain('Only you can see this');
  await page.getByLabel('Member').selectOption('Member');
  await page.getByLabel('Discord locale').selectOption('id');
  expect(await page.locator('.message:visible').count()).toBe(0);
  expect(await (await send('/team show')).innerText()).toContain('show / id / manager: false');
});

test('text never becomes markup, and a refused line stays in the box', async () => {
  const { page, box, send } = await open();
  const html = '<img src=x onerror=alert(1)> [a](javascript:alert(1))';
  const reply = await send(`/echo words:**bold** ${html}`);
  expect(await reply.locator('.embed').innerText()).toBe(`bold ${html}`);
  expect(await reply.locator('img, a').count()).toBe(0);

  await send('/echo words:a count:many');
  expect(await page.getByRole('alert').innerText()).toContain('“many” is not a valid integer');
  expect(await box.inputValue()).toBe('/echo words:a count:many');
});

test('a custom emoji is drawn in text, on a button and in an option, and a deleted one is its name', async () => {
  const { page, send } = await open(PHONE, async (interaction) => {
    const { id, name } = (await interaction.client.application.emojis.fetch()).first();
    const emoji = { id, name };
    const select = { type: 3, custom_id: 'pick', options: [{ label: 'Stick', value: 'a', emoji, default: true }] };
    const components = [row(select), row({ ...button('go'), emoji })];
    await interaction.reply(say(`<:${name}:${id}> **7** <:oak_log:100000000000000001>`, { components }));
  });
  const reply = await send('/form');
  await reply.getByText(':oak_log:').waitFor();
  await reply.getByRole('combobox').click();
  const widthsOf = (all) => Promise.all(all.map((image) => image.decode().then(() => image.naturalWidth)));
  expect(await page.locator('img.emoji').evaluateAll(widthsOf)).toEqual([128, 128, 128, 128]);
});

test('a pick that is answered in private leaves the message’s dropdown as it was', async () => {
  const { page, send, pick } = await open(PHONE, (interaction) =>
    interaction.isStringSelectMenu() ? interaction.reply(say('Your copy', { flags: 64 })) : answerSample(interaction),
  );
  await send('/echo words:mine');
  await page.locator('#member').selectOption('Member');
  expect(await (await pick('Bamboo')).innerText()).toContain('Your copy');
  await page.locator('#member').selectOption('Manager');
  await expect.poll(() => page.locator('.message .dropdown').innerText()).toContain('Oak');
});

test('a form outlives a stray click, keeps its text after Escape, and forgets it after Cancel', async () => {
  const { page, send } = await open();
  const list = page.getByRole('textbox', { name: 'List' });
  await send('/form');
  await list.fill('5 sand');
  await page.mouse.click(5, 5);
  expect(await list.inputValue()).toBe('5 sand');

  await page.keyboard.press('Escape');
  await send('/form');
  expect(await list.inputValue()).toBe('5 sand');

  await page.getByRole('button', { name: 'Cancel' }).click();
  await send('/form');
  expect(await list.inputValue()).toBe('3 stone');
});

test('a reload keeps the member, the locale and that member’s private replies', async () => {
  const { page, send } = await open();
  await page.locator('#member').selectOption('Member');
  await page.locator('#locale').selectOption('id');
  await send('/echo words:secret private:true');
  await page.reload();
  await page.getByText(translators.id('playground.page.private')).waitFor();
  expect(await (await send('/team show')).innerText()).toContain('show / id / manager: false');
});

test('the focus stays on a button, a dropdown and a form’s button when the message is updated', async () => {
  const { page, send, click, pick, submit } = await open();
  const focused = () => page.evaluate(() => document.activeElement.dataset.control);
  await send('/echo words:a');
  await click('Save');
  expect(await focused()).toBe('save');
  await pick('Bamboo');
  await expect.poll(focused).toBe('wood');
  await click('Edit');
  await submit();
  await expect.poll(focused).toBe('form');
});

test('the focus keeps its place when ids change, and leaves a button that is disabled', async () => {
  const pager = (at) =>
    say(`Page ${at}`, {
      components: [row(button(`-${at}`, 'Back'), { ...button(`${at + 1}`, 'Next'), disabled: at === 3 })],
    });
  const { page, send, click, after } = await open(DESKTOP, (interaction) =>
    interaction.isButton() ? interaction.update(pager(Number(interaction.customId))) : interaction.reply(pager(1)),
  );
  await send('/form');
  await click('Next');
  expect(await (await after(() => page.keyboard.press('Enter'))).innerText()).toContain('Page 3');
  expect(await page.locator(':focus').innerText()).toBe('Back');
});

test('a file that Discord would not take is refused by name', async () => {
  const { page, box, send } = await open();
  await send('/echo words:a', { name: 'huge.txt', buffer: Buffer.alloc(10 * 2 ** 20 + 1) });
  expect(await page.getByRole('alert').innerText()).toContain('“huge.txt” is larger');
  await expect.poll(() => box.inputValue()).toBe('/echo words:a');
});
