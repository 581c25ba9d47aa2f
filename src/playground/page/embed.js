import { element, markup } from './dom.js';
import { text } from './texts.js';

const GRID_COLUMNS = 6;

const block = (kind, parts) => parts.length > 0 && element(`div.markdown.${kind}`, {}, markup(parts, true));

/** Inline fields that follow each other share a row, up to `perRow` of them. */
function fieldRows(fields, perRow) {
  const rows = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0].inline && row.length < perRow) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

function drawField({ name, value }, _, row) {
  const field = element('div.field', {}, block('name', name), block('value', value));
  field.style.setProperty('--span', GRID_COLUMNS / row.length);
  return field;
}

export function drawEmbed({ color, author, title, description, fields, image, thumbnail, footer }) {
  const cells = fieldRows(fields, thumbnail ? 2 : 3).flatMap((row) => row.map(drawField));
  const embed = element(
    image ? 'div.embed.pictured' : 'div.embed',
    {},
    thumbnail && element('img.thumbnail', { src: thumbnail, alt: '' }),
    author && element('b', {}, author),
    block('title', title),
    block('description', description),
    cells.length > 0 && element('div.fields', {}, cells),
    image && element('a.picture', { href: image }, element('img', { src: image, alt: text('picture') })),
    footer && element('div.footer', {}, footer),
  );
  if (color) embed.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return embed;
}
