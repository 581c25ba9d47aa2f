import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { Button, ControlRow, Icons, Menu } from '../card.js';
import { limits } from '../limits.js';
import { asPlainText, clip } from '../text.js';
import type { PagePosition } from './pages.js';

type Component = APIComponentInMessageActionRow;

const STYLES = { plain: ButtonStyle.Secondary, primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

const labelOf = (text: string, length: number): string => clip(asPlainText(text), length);

const renderButton = ({ id, label, style, disabled }: Button): Component => ({
  type: ComponentType.Button,
  custom_id: id,
  label: labelOf(label, limits.buttonLabel),
  style: STYLES[style ?? 'plain'],
  disabled: disabled || undefined,
});

const renderMenu = ({ id, placeholder, options }: Menu, icons: Icons | undefined): Component => ({
  type: ComponentType.StringSelect,
  custom_id: id,
  placeholder: labelOf(placeholder, limits.placeholder),
  options: options.slice(0, limits.options).map(({ value, label, description, emoji, icon, selected }) => ({
    value,
    label: labelOf(label, limits.optionText),
    description: description ? labelOf(description, limits.optionText) : undefined,
    emoji: emoji ? { name: emoji } : icon ? icons?.(icon) : undefined,
    default: selected || undefined,
  })),
});

/** Points each page button at its page. */
function withPages(buttons: readonly Button[], { page, pageCount }: PagePosition): Button[] {
  return buttons.flatMap((button) => {
    if (!button.turns) return button;
    if (pageCount === 1) return [];
    const to = page + button.turns;
    return { ...button, id: button.id.replace(/[^:]*$/, String(to)), disabled: to < 0 || to >= pageCount };
  });
}

function componentsOf(row: ControlRow, position: PagePosition, icons: Icons | undefined): Component[] {
  if (!row) return [];
  if ('options' in row) return row.options.length > 0 ? [renderMenu(row, icons)] : [];
  const buttons = row.filter((button) => button !== false && button !== undefined);
  return withPages(buttons, position).slice(0, limits.buttonsInRow).map(renderButton);
}

export function renderControls(
  controls: readonly ControlRow[],
  position: PagePosition,
  icons: Icons | undefined,
): APIActionRowComponent<Component>[] {
  const rows = controls.map((row) => componentsOf(row, position, icons)).filter(({ length }) => length > 0);
  if (rows.length > limits.rows) throw new RangeError('A card has more rows of controls than a message can hold');
  return rows.map((components) => ({ type: ComponentType.ActionRow, components }));
}
