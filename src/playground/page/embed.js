import { element, markup } from './dom.js';

const block = (kind, parts) => parts.length > 0 && element(`div.markdown.${kind}`, {}, markup(parts, true));

const drawField = ({ name, value }) => element('div.field', {}, block('name', name), block('value', value));

export function drawEmbed({ color, title, description, fields, footer }) {
  const embed = element(
    'div.embed',
    {},
    block('title', title),
    block('description', description),
    fields.map(drawField),
    footer && element('div.footer', {}, footer),
  );
  if (color) embed.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return embed;
}
