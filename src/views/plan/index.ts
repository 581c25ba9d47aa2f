import { skippedRows } from '../../minecraft/plan/saved-plan.js';
import { totalOf } from '../../minecraft/plan/tally.js';
import type { Card, ControlRow } from '../card.js';
import { itemName } from '../items.js';
import { isShown } from '../render/pages.js';
import { BUTTON_ROW, MENU_ROW, roomOnPhone } from '../render/phone.js';
import { quote } from '../text.js';
import { buttonRows, skippedRow } from './controls.js';
import { type Dropdown, dropdownsOf } from './dropdowns.js';
import { exportFile } from './exports.js';
import type { Cursor } from './ids.js';
import { optionMenus } from './option-menus.js';
import { pickerMenu } from './picker.js';
import { recipeMenu } from './recipe-menu.js';
import { pagedSections } from './screens.js';
import type { ShownPlan } from './shown-plan.js';
import { summaryOf } from './summary.js';

/** A card without what differs from screen to screen. */
type Frame = Omit<Card, 'sections' | 'controls'>;

function titleOf(plan: ShownPlan): string {
  const { t, solved } = plan;
  const [first, second] = solved.targets;
  if (first && !second) return `${t.number(first.count)} × ${itemName(plan, first.item)}`;
  return t('plan.buildTitle', { kinds: solved.targets.length, items: totalOf(solved.targets) });
}

function footerOf({ t, game, saved, solved, projectName }: ShownPlan): string {
  return [
    projectName && quote(projectName),
    saved.fileName && quote(saved.fileName, 80),
    saved.times > 1 && t('plan.times', { times: saved.times }),
    saved.export && t('plan.attached', { name: `plan.${saved.export}` }),
    t('plan.version', { version: quote(game.book.version, 100) }),
    saved.preferences.reuse && t('plan.reusing'),
    !saved.preferences.stonecutter && t('plan.noStonecutter'),
    solved.shopping.some(({ isFarmed }) => isFarmed) && t('plan.farmLegend'),
  ]
    .filter(isShown)
    .join(' · ');
}

function frameOf(plan: ShownPlan, picture: Buffer | undefined): Frame {
  const file = exportFile(plan);
  return {
    colour: 'minecraft',
    title: titleOf(plan),
    footer: [footerOf(plan)],
    image: picture && { name: 'plan.png', data: picture },
    files: file ? [file] : [],
  };
}

const recipeMenus = (plan: ShownPlan, planId: string, cursor: Cursor, dropdowns: readonly Dropdown[]): ControlRow[] => [
  ...dropdowns.map((dropdown) => recipeMenu(plan, planId, dropdown, cursor)),
  pickerMenu(plan, planId, cursor, dropdowns),
];

/** The first view, and the same under the menus of More. */
function summaryView(plan: ShownPlan, planId: string, cursor: Cursor, frame: Frame): Card {
  const { isBuild } = plan.saved;
  const mostButtons = buttonRows(plan, planId, cursor, [], ['list', 'tree', 'steps']);

  function above(menus: readonly ControlRow[], dropdowns: readonly Dropdown[]): { card: Card; spare: number } {
    // /craft's title may be off the screen. With its tree shown it has so few buttons that they take one row, not two.
    const room = roomOnPhone({ ...frame, title: isBuild ? frame.title : '', controls: [...menus, ...mostButtons] });
    const { sections, more, spare } = summaryOf(plan, cursor, room, isBuild ? 0 : BUTTON_ROW);
    const controls = [...menus, ...buttonRows(plan, planId, cursor, dropdowns, more)];
    return { card: { ...frame, sections, controls }, spare };
  }
  function withDropdowns(room: number): { card: Card; spare: number } {
    const dropdowns = dropdownsOf(plan, cursor.focus, room);
    return above([isBuild && skippedRow(plan, planId), ...recipeMenus(plan, planId, cursor, dropdowns)], dropdowns);
  }

  if (cursor.screen === 'options') return above(optionMenus(plan, planId), []).card;
  const { card, spare } = withDropdowns(0);
  // A small build has room for dropdowns that nobody asked for.
  return isBuild && spare >= MENU_ROW ? withDropdowns(Math.floor(spare / MENU_ROW)).card : card;
}

/** One screen of a saved plan, with its controls. */
export function planView(plan: ShownPlan, planId: string, cursor: Cursor, picture?: Buffer): Card {
  const { screen, page = 0, focus } = cursor;
  const frame = frameOf(plan, picture);
  if (screen === 'plan' || screen === 'options') return summaryView(plan, planId, cursor, frame);
  const dropdowns = screen === 'tree' ? dropdownsOf(plan, focus, 0) : [];
  const menus = screen === 'tree' ? recipeMenus(plan, planId, cursor, dropdowns) : [];
  return {
    ...frame,
    sections: pagedSections(plan, screen, page),
    controls: [...menus, ...buttonRows(plan, planId, cursor, dropdowns, [])],
  };
}

/** Without a stored plan no control would work, so a list that the first view might cut comes as a file. */
export function unsavedPlanView(shown: ShownPlan, picture?: Buffer): Card {
  const isLong = shown.solved.shopping.length + skippedRows(shown.saved).length > 8;
  const plan = { ...shown, saved: { ...shown.saved, export: shown.saved.export ?? (isLong ? 'csv' : undefined) } };
  const frame = frameOf(plan, picture);
  return { ...frame, sections: summaryOf(plan, { screen: 'plan' }, roomOnPhone(frame)).sections };
}
