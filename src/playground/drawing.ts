import { ComponentType, MessageFlags } from 'discord.js';
import type { Attachment } from './discord/cdn.js';
import type { Row } from './discord/limits/components.js';
import type { Embed } from './discord/limits/message.js';
import type { Label, Modal } from './discord/limits/modal.js';
import type { Message } from './discord/messages.js';
import { blockMarkup, lineMarkup } from './markdown.js';
import { MEMBERS } from './members.js';

const fileUrl = ({ id, filename }: Attachment) => `/files/${id}/${encodeURIComponent(filename)}`;
const isShownBy = (picture: Embed['image'], { filename }: Attachment) => picture?.url === `attachment://${filename}`;

function drawEmbed(embed: Embed, attachments: Attachment[]): object {
  const { title = '', description = '', fields = [], color, author, footer } = embed;
  // Only uploads are drawn: a picture at any other address would be a request to the outside.
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((picture) =>
    attachments
      .filter((file) => isShownBy(picture, file))
      .map(fileUrl)
      .at(-1),
  );
  return {
    color,
    author: author?.name,
    title: lineMarkup(title),
    description: blockMarkup(description),
    fields: fields.map(({ name, value, inline }) => ({ name: lineMarkup(name), value: blockMarkup(value), inline })),
    footer: footer?.text,
    image,
    thumbnail,
  };
}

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
    embeds: embeds.map((embed) => drawEmbed(embed, attachments)),
    rows: components.map((row) => row.components.map(drawControl)),
    files: attachments
      .filter((file) => !embeds.some(({ image, thumbnail }) => isShownBy(image, file) || isShownBy(thumbnail, file)))
      .map((file) => ({ name: file.filename, size: file.size, type: file.content_type, url: fileUrl(file) })),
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

export function drawModal(modal: Modal): object {
  const components = modal.components.map((part) =>
    'content' in part
      ? { ...part, markup: blockMarkup(part.content) }
      : { ...part, component: drawControl(part.component) },
  );
  return { ...modal, components };
}
