// What Discord's apps do that would hide a fault of the bot's if the page did not do it too.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.js';
import { translators } from '../../src/text/translator.js';
import { button, connectClient, FORM, row, say } from '../playground/sample-bot.js';
import { launchBrowser, openChannel, PHONE } from './channel.js';

const browser = await launchBrowser();
afterAll(() => browser.close());

/** The page, just after a command was answered with this message. */
async function showing(message, onPick = (_interaction) => {}) {
  const playground = await startPlayground({ port: 0, examples: [], languageOf: async () => translators.en });
  const client = (await connectClient(playground)).on('interactionCreate', (interaction) => {
    if (interaction.isChatInputCommand()) interaction.reply(message);
    else onPick(interaction);
  });
  const channel = await openChannel(browser, playground.url, PHONE);
  onTestFinished(async () => {
    await channel.page.close();
    await client.destroy();
    await playground.stop();
    expect(channel.faults).toEqual([]);
  });
  await channel.send('/form');
  return { ...channel, client };
}

test('in an embed, a mention of anyone but the reader is a raw id', async () => {
  const both = '<@700000000000000001> <@700000000000000002>';
  const { newest } = await showing(say(both, { content: both }));
  expect(await newest.innerText()).toMatch(/@Manager @Member\s+@Manager <@700000000000000002>/);
});

test('a pick that opened a form stays after Cancel, and picking it again sends nothing', async () => {
  const picks = [];
  const options = ['Oak', 'Birch'].map((label) => ({ label, value: label }));
  const { page, newest, pick } = await showing(
    { components: [row({ type: 3, custom_id: 'wood', options })] },
    (interaction) => picks.push(...interaction.values) && interaction.showModal(FORM),
  );
  await pick('Oak');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await newest.getByRole('combobox').click();
  await page.getByRole('option', { name: 'Oak' }).click();
  await pick('Birch');
  expect(picks).toEqual(['Oak', 'Birch']);
});

test('a message taller than the screen loses its top', async () => {
  const { page } = await showing(say(`**top**${'\nline'.repeat(60)}\n**bottom**`));
  expect((await page.getByText('top', { exact: true }).boundingBox()).y).toBeLessThan(0);
  expect((await page.getByText('bottom', { exact: true }).boundingBox()).y).toBeLessThan(PHONE.height);
});

test('a click on a command puts it in the message box', async () => {
  const { newest, box } = await showing(say('Try </team show:700000000000000009>.'));
  await newest.getByRole('link', { name: '/team show' }).click();
  expect(await box.inputValue()).toBe('/team show ');
});

test('an edit with the bot’s token shows at once', async () => {
  let clicked = null;
  const { page, client, newest, click } = await showing({ components: [row(button('Go'))] }, (interaction) => {
    clicked = interaction;
    interaction.update(say('clicked'));
  });
  await click('Go');
  await client.rest.patch(`/channels/${clicked.channelId}/messages/${clicked.message.id}`, { body: say('edited') });
  await page.getByText('edited').waitFor();
  expect(await newest.locator('.embed').innerText()).toBe('edited');
});
