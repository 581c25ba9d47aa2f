import { language } from './texts.js';

export const byId = (id) => document.getElementById(id);

/** Makes `tag.class`. Strings become text nodes, never HTML, and empty children are left out. */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return Object.assign(node, Object.fromEntries(given));
}

/** A custom emoji is a picture, and its name if that is gone. */
export function drawEmoji(emoji) {
  if (!emoji?.id) return emoji && element('span.emoji', {}, emoji.name);
  const onerror = ({ target }) => target.replaceWith(`:${emoji.name}:`);
  return element('img.emoji', { src: `/emojis/${emoji.id}.png`, alt: '', title: `:${emoji.name}:`, onerror });
}

const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Discord's `<t:…>`. The style `R` is relative, as in “2 hours ago”. */
function timeText({ seconds, style }) {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString(language());
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = Object.entries(SECONDS_IN).find(([, span]) => Math.abs(ahead) >= span) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language()).format(Math.trunc(ahead / length), unit);
}

/** A click on a command puts it in the message box. */
function drawCommand(command) {
  function onclick(event) {
    event.stopPropagation();
    byId('line').value = `${command} `;
    byId('line').focus();
    byId('line').dispatchEvent(new Event('input'));
  }
  return element('a.mention', { role: 'link', onclick }, command);
}

/** In an embed, Discord's apps name only users whom they happen to know, and the reader is the only sure one. */
const drawUser = ({ id, name }, isInEmbed) =>
  element('span.mention', {}, isInEmbed && id !== byId('member').value ? `<@${id}>` : `@${name}`);

/** Builds the markdown that the server parsed. */
export function markup(parts, isInEmbed = false) {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if (part.emoji) return drawEmoji(part.emoji);
    if (part.user) return drawUser(part.user, isInEmbed);
    if (part.command) return drawCommand(part.command);
    if (part.time) return element('span.mention', {}, timeText(part.time));
    const link = part.href && { href: part.href, target: '_blank', rel: 'noreferrer' };
    return element(part.tag, { className: part.className, ...link }, markup(part.children, isInEmbed));
  });
}

/** Opens a dialog that leaves the page when it closes. */
export function openDialog(kind, ariaLabel, ...children) {
  const dialog = element(`dialog.${kind}`, { ariaLabel }, ...children);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
