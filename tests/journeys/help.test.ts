import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { optionValues, readCommandLine } from '../../src/playground/command-line.js';
import { slashCommands } from '../../src/playground/discord/command-data.js';
import { newId } from '../../src/playground/discord/ids.js';
import { embedTexts } from '../../src/playground/discord/limits/message.js';
import { colours } from '../../src/views/card.js';
import { startJourney, useJourney } from '../support/journey.js';

const journey = useJourney();
const listed = commands.filter(({ definition }) => definition.name !== 'help');
const slashNames = listed.flatMap(({ definition }) => ('description' in definition ? definition.name : []));

function newServer() {
  const guildId = newId();
  return { manager: journey.member({ guildId, manager: true }), member: journey.member({ guildId }) };
}

const sentText = ({ embeds }) => embeds.flatMap(embedTexts).join('\n');

/** The examples on a page of /help, as a member would type them. */
const examplesOn = (page) =>
  [...sentText(page).matchAll(/<(\/[a-z -]+):\d+> `(.+)`(.🔒)?/g)].map(([, name, options, lock]) => ({
    line: `${name} ${options}`,
    isLocked: lock !== undefined,
  }));

function type(member, line) {
  const read = readCommandLine(line, slashCommands(journey.discord.rest.commands));
  expect(read, line).toBeDefined();
  return member.run(read.slash.path, optionValues(read, undefined));
}

async function expectAnswer(member, line) {
  const reply = await type(member, line);
  expect(reply.embeds[0]?.color, `${line}\n${reply.text}`).not.toBe(colours.refusal);
  expect(reply.text, line).not.toMatch(/not understood|could not read|skipped/i);
}

test.each(['en', 'id', 'ms', 'ru'])(
  'in %s, every command can be clicked in /help, and has a page',
  async (language) => {
    const { manager } = newServer();
    await manager.run('language', { language });
    const overview = await manager.run('help');
    expect(overview.text.split('\n').length).toBeLessThanOrEqual(20);
    for (const { definition, runnables } of listed) {
      const { id } = journey.discord.rest.commands.find(({ name }) => name === definition.name);
      const page = await overview.pick(definition.name);
      if (slashNames.includes(definition.name)) {
        expect(sentText(overview)).toMatch(new RegExp(`</${definition.name}[a-z -]*:${id}>`));
        for (const name of runnables.keys()) expect(sentText(page)).toContain(`</${name}:${id}>`);
      } else expect(overview.text).toContain(page.title);
      expect((await page.use('help.overview')).text).toBe(overview.text);
    }
  },
);

test('a newcomer can follow the examples of /help from top to bottom', async () => {
  const { member } = newServer();
  const lines = examplesOn(await member.run('help')).map(({ line }) => line);
  expect(lines.join()).toMatch(/\/craft .*\/project start .*\/project claim .*\/project deliver .*\/moonchance /);
  for (const line of lines) await expectAnswer(member, line);
});

test.each(slashNames)('the examples of /%s work in their order, for those whom /help says', async (name) => {
  const { manager, member } = newServer();
  const examples = examplesOn(await (await member.run('help')).pick(name));
  const { runnables } = listed.find(({ definition }) => definition.name === name);
  expect(examples).toHaveLength([...runnables.values()].filter(({ example }) => example).length);
  for (const { line, isLocked } of examples) {
    if (isLocked) expect((await type(member, line)).text).toContain('Manage Server');
    await expectAnswer(isLocked ? manager : member, line);
  }
});

test('the examples of the README work in their order', async () => {
  const lines = readFileSync('README.md', 'utf8').match(/(?<=`)\/[a-z -]+ \w+:[^`]+(?=`)/g);
  expect(lines.length).toBeGreaterThan(3);
  const { manager } = newServer();
  for (const line of lines) await expectAnswer(manager, line);
});

test('a hint’s command can be clicked too, also after a start that registered nothing', async () => {
  await journey.restart();
  expect(sentText(await newServer().member.run('project show'))).toMatch(/<\/project start:\d+>/);
});

test('only a manager is told how to hide a game', async () => {
  const { manager, member } = newServer();
  expect((await manager.run('help')).text).toContain('Server Settings → Integrations');
  expect((await member.run('help')).text).not.toContain('Integrations');
});

test.each([
  ['minecraft', /craft/, /moon|xterium|alliance|Integrations/i],
  ['xterium', /moonchance/, /craft|project|pack|Integrations/i],
])('with GAMES=%s, neither the commands nor /help hold the other game', async (GAMES, own, other) => {
  const alone = await startJourney({ env: { GAMES } });
  const names = slashCommands(alone.discord.rest.commands).map(({ path }) => path);
  const help = await alone.member({ manager: true }).run('help');
  for (const text of [names.join(), JSON.stringify([help.text, help.selects])]) {
    expect(text).toMatch(own);
    expect(text).not.toMatch(other);
  }
});
