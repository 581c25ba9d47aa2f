import { once } from 'node:events';
import { Client, Events, type Interaction, MessageFlags } from 'discord.js';

const text = (name, more = {}) => ({ type: 3, name, description: `The ${name}`, ...more });
export const row = (...components) => ({ type: 1, components });
export const button = (id, label = id) => ({ type: 2, style: 2, custom_id: id, label });
export const say = (description, more = {}) => ({ embeds: [{ description }], ...more });

const SAMPLE_COMMANDS = [
  {
    name: 'echo',
    description: 'Says what it was given',
    description_localizations: { id: 'Mengulang masukan' },
    options: [
      text('words', { required: true, autocomplete: true, max_length: 500 }),
      text('wood', { choices: [{ name: 'Dark oak', value: 'dark_oak' }] }),
      { type: 4, name: 'count', description: 'How many', min_value: 1, max_value: 9 },
      { type: 5, name: 'private', description: 'Only for you' },
      { type: 6, name: 'member', description: 'Who' },
      { type: 11, name: 'file', description: 'What to read' },
    ],
  },
  {
    name: 'team',
    description: 'Teams',
    options: [{ type: 1, name: 'show', description: 'Who is asking', options: [text('stat')] }],
  },
  { name: 'form', description: 'Opens a modal' },
  { name: 'Read', type: 3 },
];

const woods = [
  { label: 'Oak', value: 'oak', description: 'From a forest', emoji: { name: '🌳' }, default: true },
  { label: 'Bamboo', value: 'bamboo', description: 'From a jungle' },
];
const controls = [
  row({ type: 3, custom_id: 'wood', options: woods }),
  row(button('form', 'Edit'), button('save', 'Save')),
];
export const FORM = {
  custom_id: 'form',
  title: 'Your list',
  components: [
    { type: 18, label: 'List', component: { type: 4, custom_id: 'list', style: 2, value: '3 stone' } },
    { type: 18, label: 'Who', component: { type: 5, custom_id: 'who', required: false, min_values: 0 } },
  ],
};

const download = async (file) => file && (await fetch(file.url)).text();
const joined = (...parts) => parts.filter(Boolean).join(' / ');

/** A small bot that uses every kind of interaction and answers with what it received. */
export async function answerSample(interaction) {
  if (interaction.isAutocomplete()) {
    const typed = interaction.options.getFocused();
    return interaction.respond([{ name: `${typed} planks`, value: `${typed}_planks` }]);
  }
  if (interaction.commandName === 'form' || (interaction.isButton() && interaction.customId === 'form')) {
    return interaction.showModal(FORM);
  }
  if (interaction.isButton())
    return interaction.update({ files: [{ name: 'plan.csv', attachment: Buffer.from('a,b') }] });
  if (interaction.isStringSelectMenu()) return interaction.update(say(`Picked ${interaction.values}`));
  if (interaction.isModalSubmit()) {
    const { fields } = interaction;
    const result = say(joined(fields.getTextInputValue('list'), fields.getSelectedUsers('who')?.first()?.username));
    return interaction.isFromMessage() ? interaction.update(result) : interaction.reply(result);
  }
  if (interaction.isMessageContextMenuCommand()) {
    const { content, embeds, attachments } = interaction.targetMessage;
    await interaction.deferReply();
    await interaction.editReply('Reading…');
    return interaction.editReply(
      say(joined(content, embeds[0]?.title, await download(attachments.first())), { content: null }),
    );
  }
  const { options, locale, memberPermissions } = interaction;
  if (interaction.commandName === 'team') {
    const role = memberPermissions ? `manager: ${memberPermissions.has('ManageGuild')}` : 'direct message';
    return interaction.reply(say(joined(options.getSubcommand(), options.getString('stat'), locale, role)));
  }
  const given = [
    options.getString('words'),
    options.getString('wood'),
    options.getInteger('count'),
    options.getUser('member')?.username,
  ];
  const flags = options.getBoolean('private') ? MessageFlags.Ephemeral : undefined;
  return interaction.reply(
    say(joined(...given, await download(options.getAttachment('file'))), { components: controls, flags }),
  );
}

/** Connects a bare discord.js Client, with the sample commands registered and no handler. */
export async function connectClient({ token, apiUrl }, options = {}): Promise<Client> {
  const client = new Client({ intents: [], rest: { api: apiUrl }, ...options });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  await client.rest.put(`/applications/${client.application?.id}/commands`, { body: SAMPLE_COMMANDS });
  return client;
}

export async function nextInteraction(client: Client): Promise<Interaction> {
  return (await once(client, Events.InteractionCreate))[0];
}
