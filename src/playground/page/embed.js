import { element, markup } from './dom.js';
import { text } from './texts.js';

const block = (kind, parts) => parts.length > 0 && element(`div.markdown.${kind}`, {}, markup(parts, true));

const drawField = ({ name, value }) => element('div.field', {}, block('name', name), block('value', value));

export function drawEmbed({ color, title, description, fields, image, footer }) {
  const embed = element(
    image ? 'div.embed.pictured' : 'div.embed',
    {},
    block('title', title),
    block('description', description),
    fields.map(drawField),
    image && element('a.picture', { href: image }, element('img', { src: image, alt: text('picture') })),
    footer && element('div.footer', {}, footer),
  );
  if (color) embed.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return embed;
}
