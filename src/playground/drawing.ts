import { ComponentType, MessageFlags } from 'discord.js';
import type { Attachment } from './discord/cdn.js';
import type { Row } from './discord/limits/components.js';
import { type Embed, isPicture } from './discord/limits/message.js';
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
    rows: components.map((row) => row.components.map(drawControl)),
    files: attachments.map((file) => ({
      name: file.filename,
      size: file.size,
      isPicture: isPicture(file.filename),
      url: fileUrl(file),
    })),
  };
}

/** A picker of members is drawn as a dropdown of them. */
function drawControl(control: Label['component'] | Row['components'][number]): object {
  if (control.type !== ComponentType.UserSelect) return control;
  const isPicked = (id: string) => control.default_values.some((picked) => picked.id === id);
  return {
    ...control,
    options: MEMBERS.map(({ id, username }) => ({ value: id, label: username, default: isPicked(id) })),
  };
}

export const drawModal = (modal: Modal): object => ({
  ...modal,
  components: modal.components.map((part) => ({ ...part, component: drawControl(part.component) })),
});
