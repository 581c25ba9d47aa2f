import { once } from 'node:events';
import { Client, MessageFlags, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createMember } from '../../src/playground/discord/member.js';
import { startTestStandIn } from '../support/stand-in.js';
import { button, connectClient, FORM, nextInteraction, row, say } from './sample-bot.js';

async function setUp(options = {}, clientOptions = {}) {
  const discord = await startTestStandIn({ deadlineMs: 30_000, ...options });
  onTestFinished(() => discord.stop());
  async function connect(more = {}) {
    const client = await connectClient(discord, more);
    onTestFinished(() => client.destroy());
    return client;
  }
  const client = await connect(clientOptions);
  const member = createMember(discord);
  async function ask(act = () => member.command('form')) {
    const arrival = nextInteraction(client);
    const exchange = act();
    const interaction = await arrival;
    const callback = (body) =>
      client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body });
    return { exchange, interaction, callback };
  }
  return { discord, client, connect, member, ask };
}

test('a body past a limit is refused, the waiting member hears why, and the bot may try again', async () => {
  const { exchange, interaction } = await (await setUp()).ask();
  await expect(interaction.reply(say('x'.repeat(4097)))).rejects.toMatchObject({ code: 50035 });
  await expect(exchange.next()).rejects.toThrow('embeds.0.description');
  await expect(interaction.reply({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
  const files = [{ name: 'big.bin', attachment: Buffer.alloc(10 * 2 ** 20 + 1) }];
  await expect(interaction.reply({ files })).rejects.toMatchObject({ code: 40005 });
  const { resource } = await interaction.reply(say('fits', { withResponse: true }));
  expect(resource.message.id).toBe((await exchange.next()).message?.id);
});

test('each kind of interaction takes only its own callbacks, and only one', async () => {
  const { ask, member } = await setUp();
  const command = await ask();
  await expect(command.callback({ type: 7, data: say('a') })).rejects.toMatchObject({ code: 50035 });
  await command.interaction.showModal(FORM);
  await expect(command.callback({ type: 5 })).rejects.toMatchObject({ code: 40060 });

  const { modal } = command.exchange.answers[0];
  const submit = await ask(() => member.submit(modal, {}));
  await expect(submit.callback({ type: 9, data: FORM })).rejects.toMatchObject({ code: 50035 });
  await expect(submit.callback({ type: 6 })).rejects.toMatchObject({ code: 50035 });
  const typing = await ask(() => member.autocomplete('echo', 'words', { words: '' }));
  await expect(typing.callback({ type: 5 })).rejects.toMatchObject({ code: 50035 });
});

test('past the deadline the interaction is unknown', async () => {
  const { exchange, interaction } = await (await setUp({ deadlineMs: 1 })).ask();
  await expect(exchange.next()).rejects.toThrow('playground.noResponse');
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  await expect(interaction.webhook.send('late')).rejects.toMatchObject({ code: 10015 });
});

test('the first follow-up fills a deferral, and later ones can be edited and deleted', async () => {
  const { exchange, interaction } = await (await setUp()).ask();
  await interaction.deferReply({ flags: MessageFlags.Ephemeral });
  const first = await interaction.followUp('first');
  const second = await interaction.followUp({
    content: 'second',
    files: [{ name: 'a.txt', attachment: Buffer.of(1) }],
  });
  expect([first.flags.bitfield, second.flags.bitfield]).toEqual([MessageFlags.Ephemeral, 0]);
  expect((await interaction.editReply({ message: second, attachments: [] })).attachments.size).toBe(0);
  await interaction.deleteReply();
  await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
  expect(exchange.answers.map(({ kind }) => kind)).toEqual(['defer', 'edit', 'follow-up', 'edit', 'delete']);
});

test('old messages are forgotten, and still take a click', async () => {
  const { discord, ask, member } = await setUp();
  const { exchange, interaction } = await ask();
  await interaction.reply({ components: [row(button('a'))] });
  const { message } = await exchange.next();
  for (let posted = 0; posted < 1000; posted++) member.post({ content: 'chatter' });
  expect(discord.messages.find(message.id)).toBeUndefined();
  const click = await ask(() => member.use(message, 'a'));
  await click.interaction.update('still here');
  expect((await click.exchange.next()).message).toMatchObject({ id: message.id, content: 'still here' });
});

test('a wrong token is refused by the API and by the gateway', async () => {
  const { discord } = await setUp();
  const stranger = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await expect(stranger.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(discord.gateway.url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 0 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('an interaction sent while the gateway is down arrives on resuming', async () => {
  const { discord, ask } = await setUp();
  const resumed = once(discord.gateway, 'resumed');
  discord.gateway.drop();
  expect((await ask()).interaction.commandName).toBe('form');
  await resumed;
});

test('a guild is served by its shard, and direct messages by shard 0', async () => {
  const { discord, client, connect } = await setUp({}, { shards: [0], shardCount: 2 });
  const other = await connect({ shards: [1], shardCount: 2 });
  const arrivals = Promise.all([nextInteraction(client), nextInteraction(other)]);
  const guildId = String(7n << 22n);
  createMember(discord, { guildId }).command('form');
  createMember(discord, { guildId: null }).command('form');
  expect((await arrivals).map((interaction) => interaction.guildId)).toEqual([null, guildId]);
});

test('faults hit the next matching requests only', async () => {
  const { discord, ask } = await setUp();
  const routes = [];
  discord.rest.on('request', (route) => routes.push(route.split(' ')[0]));
  discord.rest.failNext({ status: 404, code: 10008, route: /^PATCH/ });
  discord.rest.failNext({ status: 500, times: 2 });
  discord.rest.failNext({ status: 429 });
  const { interaction } = await ask();
  await interaction.reply('through');
  await expect(interaction.editReply('no')).rejects.toMatchObject({ code: 10008 });
  expect(routes).toEqual(['POST', 'POST', 'POST', 'POST', 'PATCH']);
});

test('a download can be served by a handler, under an untrue size', async () => {
  const { discord } = await setUp();
  const file = discord.cdn.store({ name: 'a.txt', data: '', size: 3, serve: (response) => response.end('longer') });
  expect([file.size, await (await fetch(file.url)).text()]).toEqual([3, 'longer']);
});

test('the bot’s token edits a public message, and never a private or a deleted one', async () => {
  const { discord, client, ask } = await setUp();
  async function replied(flags = undefined) {
    const { exchange, interaction } = await ask();
    await interaction.reply(say('first', { flags }));
    return (await exchange.next()).message;
  }
  const edit = ({ channel_id, id }) =>
    client.rest.patch(Routes.channelMessage(channel_id, id), { body: say('second') });
  const message = await replied();
  await edit(message);
  expect(discord.messages.find(message.id).embeds[0].description).toBe('second');
  await expect(edit(await replied(MessageFlags.Ephemeral))).rejects.toMatchObject({ code: 10008 });
  discord.messages.remove(message.id);
  await expect(edit(message)).rejects.toMatchObject({ code: 10008 });
});

test.each([
  [{ userInstall: true, externalApps: false }, MessageFlags.Ephemeral],
  [{ userInstall: true }, 0],
  [{ externalApps: false }, 0],
])('a public reply to a member with %j has the flags %i', async (profile, flags) => {
  const { discord, ask } = await setUp();
  const { exchange, interaction } = await ask(() => createMember(discord, profile).command('form'));
  await interaction.reply(say('for all'));
  expect((await exchange.next()).message.flags).toBe(flags);
});
