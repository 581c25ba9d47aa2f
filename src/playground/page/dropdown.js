import { drawEmoji, element, openDialog } from './dom.js';
import { text } from './texts.js';

/** A list under its anchor, or above it where there is more room. On a phone the styles make it a bottom sheet. */
export function openMenu(anchor, title, options, { isChosen = () => false, onChoose }) {
  const rows = options.map((option) =>
    element(
      'button.option',
      {
        role: 'option',
        ariaSelected: String(isChosen(option)),
        onclick: (event) => onChoose(option, menu, event.currentTarget),
      },
      drawEmoji(option.emoji),
      element(
        'span.lines',
        {},
        element('span', {}, option.label),
        option.description && element('small', {}, option.description),
      ),
    ),
  );
  const menu = openDialog('menu', title, element('div', { role: 'listbox' }, element('h2', {}, title), rows));
  menu.addEventListener('mousedown', ({ target }) => target === menu && menu.close());
  menu.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) rows[rows.indexOf(document.activeElement) + step]?.focus();
  });

  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  menu.style.setProperty('--width', `${Math.max(width, 200)}px`);
  const fitsBelow = bottom + menu.offsetHeight < innerHeight;
  menu.style.setProperty('--top', `${fitsBelow ? bottom + 4 : Math.max(top - menu.offsetHeight - 4, 0)}px`);
  menu.style.setProperty('--left', `${Math.min(left, innerWidth - menu.offsetWidth - 8)}px`);
  return menu;
}

/**
 * Discord's string select. As there, choosing what is already chosen sends nothing.
 * It shows its defaults again if `resetsAfter` says so of what `onChange` returned.
 */
export function dropdown(select, onChange, { resetsAfter = () => false } = {}) {
  const { options, min_values = 1, max_values = 1, placeholder = text('select') } = select;
  const defaults = options.filter((option) => option.default);
  let chosen = defaults;
  const box = element('button.dropdown', {
    type: 'button',
    role: 'combobox',
    ariaLabel: placeholder,
    onclick: open,
  });

  function show() {
    const labels = chosen.map(({ label }) => label).join(', ');
    const shown = labels ? element('span.value', {}, labels) : element('span.value.muted', {}, placeholder);
    box.replaceChildren((chosen.length === 1 && drawEmoji(chosen[0].emoji)) || '', shown);
  }

  async function commit(next) {
    const isSame = next.length === chosen.length && next.every((option) => chosen.includes(option));
    if (isSame || next.length < min_values) return;
    chosen = next;
    show();
    if (resetsAfter(await onChange(chosen.map(({ value }) => value)))) chosen = defaults;
    show();
  }

  function open() {
    let next = chosen;
    function onChoose(option, menu, row) {
      if (max_values === 1) {
        menu.close();
        return commit(min_values === 0 && chosen.includes(option) ? [] : [option]);
      }
      next = next.includes(option) ? next.filter((other) => other !== option) : [...next, option].slice(0, max_values);
      row.ariaSelected = String(next.includes(option));
    }
    const menu = openMenu(box, placeholder, options, { isChosen: (option) => chosen.includes(option), onChoose });
    if (max_values > 1) menu.onclose = () => commit(next);
  }

  show();
  return box;
}
