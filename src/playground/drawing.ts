import { ComponentType, MessageFlags } from 'discord.js';
import type { Attachment } from './discord/cdn.js';
import type { Embed } from './discord/limits/message.js';
import type { Label, Modal } from './discord/limits/modal.js';
import type { Message } from './discord/messages.js';
import { blockMarkup, lineMarkup } from './markdown.js';
import { MEMBERS } from './members.js';

const fileUrl = ({ id, filename }: Attachment) => `/files/${id}/${encodeURIComponent(filename)}`;

const drawEmbed = ({ title = '', description = '', fields = [], color, footer }: Embed): object => ({
  color,
  title: lineMarkup(title),
  description: blockMarkup(description),
  fields: fields.map(({ name, value }) => ({ name: lineMarkup(name), value: blockMarkup(value) })),
  footer: footer?.text,
});

/** A message as the page draws it: markdown parsed, and files at the page's own address. */
export function drawMessage(message: Message): object {
  const { id, author, content, embeds, components, attachments, flags, interaction_metadata: cause } = message;
  return {
    id,
    author,
    command: cause?.name && { name: cause.name, user: cause.user },
    onlyFor: flags & MessageFlags.Ephemeral ? cause?.user.id : undefined,
    loading: (flags & MessageFlags.Loading) !== 0,
    content: blockMarkup(content),
    embeds: embeds.map(drawEmbed),
    rows: components.map((row) => row.components),
    files: attachments.map((file) => ({
      name: file.filename,
      size: file.size,
      isPicture: /\.(png|jpe?g|webp|gif)$/i.test(file.filename),
      url: fileUrl(file),
    })),
  };
}

/** A picker of members is drawn as a dropdown of them. */
function drawField(field: Label['component']): object {
  if (field.type !== ComponentType.UserSelect) return field;
  const isPicked = (id: string) => field.default_values.some((picked) => picked.id === id);
  const options = MEMBERS.map(({ id, username }) => ({ value: id, label: username, default: isPicked(id) }));
  return { ...field, options };
}

export const drawModal = (modal: Modal): object => ({
  ...modal,
  components: modal.components.map((part) => ({ ...part, component: drawField(part.component) })),
});
