import { byId, drawEmoji, element, markup } from './dom.js';
import { dropdown, openMenu } from './dropdown.js';
import { drawEmbed } from './embed.js';
import { interact } from './interact.js';
import { language, text, textParts } from './texts.js';

const DISCORD_EPOCH = 1_420_070_400_000;

function drawControl(control, messageId) {
  const use = (values) => interact({ type: 'use', messageId, customId: control.custom_id, values });
  // As in Discord's apps, a pick that opened a form stays in the dropdown until the message changes.
  if (control.options) return dropdown(control, use, { resetsAfter: (outcome) => outcome !== 'modal' });
  const { style, label, emoji, disabled } = control;
  const face = [drawEmoji(emoji), element('span', {}, label)];
  return element(`button.button.style-${style}`, { disabled, onclick: () => use() }, face);
}

function drawRow(controls, messageId) {
  const drawn = controls.map((control) => {
    const node = drawControl(control, messageId);
    node.dataset.control = control.custom_id;
    return node;
  });
  return element('div.row', {}, drawn);
}

function drawFile({ name, size, isPicture, url }) {
  if (isPicture) return element('a.picture', { href: url }, element('img', { src: url, alt: text('picture') }));
  const amount = (size / 1000).toLocaleString(language(), {
    style: 'unit',
    unit: 'kilobyte',
    maximumFractionDigits: 2,
  });
  return element('div.file', {}, element('a', { href: url, download: name }, name), element('small.muted', {}, amount));
}

function appsButton(messageId, apps) {
  function onclick({ currentTarget }) {
    const options = apps.map(({ name, name_localizations }) => ({
      name,
      label: name_localizations?.[byId('locale').value] ?? name,
    }));
    function onChoose({ name }, menu) {
      menu.close();
      interact({ type: 'app', messageId, name });
    }
    openMenu(currentTarget, text('apps'), options, { onChoose });
  }
  return element('button.apps', { onclick }, text('apps'));
}

function privacyNote(messageId) {
  const dismiss = element('button', { onclick: () => interact({ type: 'dismiss', messageId }) }, text('dismiss'));
  return element('small.note.muted', {}, text('private'), ' • ', dismiss);
}

/** `apps` are the registered message commands. */
export function drawMessage({ id, author, command, onlyFor, loading, content, embeds, rows, files }, apps) {
  const sent = new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH);
  const message = element(
    'article.message',
    { id: `message-${id}`, tabIndex: -1 },
    command &&
      element(
        'div.command.muted',
        {},
        textParts('used', {
          user: element('b', {}, command.user.username),
          command: element('span.mention', {}, command.name),
        }),
      ),
    element(
      'div.byline',
      {},
      element('span.avatar', { ariaHidden: 'true' }, author.username[0]),
      element('b', {}, author.username),
      author.bot && element('span.badge', {}, text('badge')),
      element('small.muted', {}, sent.toLocaleTimeString(language(), { timeStyle: 'short' })),
      apps.length > 0 && appsButton(id, apps),
    ),
    loading && element('div.thinking.muted', {}, text('thinking', { user: author.username })),
    content.length > 0 && element('div.markdown', {}, markup(content)),
    files.map(drawFile),
    embeds.map(drawEmbed),
    rows.map((row) => drawRow(row, id)),
    onlyFor && privacyNote(id),
  );
  message.classList.toggle('bot', Boolean(author.bot));
  if (onlyFor) message.dataset.onlyFor = onlyFor;
  return message;
}
