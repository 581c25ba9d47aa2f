import { skippedRows } from '../../minecraft/plan/saved-plan.js';
import { totalOf } from '../../minecraft/tally.js';
import type { Card, ControlRow } from '../card.js';
import { itemName } from '../items.js';
import { dotted } from '../lists.js';
import { roomOnPhone } from '../render/phone.js';
import { quote } from '../text.js';
import { buttonRows, skippedRow } from './controls.js';
import { dropdownsOf } from './dropdowns.js';
import { exportFile } from './exports.js';
import type { Cursor, Screen } from './ids.js';
import { optionMenus } from './option-menus.js';
import { pickerMenu } from './picker.js';
import { recipeMenu } from './recipe-menu.js';
import { pagedSections } from './screens.js';
import type { ShownPlan } from './shown-plan.js';
import { summaryOf } from './summary.js';

function titleOf(plan: ShownPlan): string {
  const { t, solved } = plan;
  const [first, second] = solved.targets;
  if (first && !second) return `${t.number(first.count)} × ${itemName(plan, first.item)}`;
  return t('plan.buildTitle', { kinds: solved.targets.length, items: totalOf(solved.targets) });
}

function footerOf({ t, game, saved, solved, projectName }: ShownPlan): string {
  return dotted([
    projectName && quote(projectName),
    saved.fileName && quote(saved.fileName, 80),
    saved.times > 1 && t('plan.times', { times: saved.times }),
    saved.export && t('plan.attached', { name: `plan.${saved.export}` }),
    t('plan.version', { version: quote(game.book.version, 100) }),
    saved.preferences.reuse && t('plan.reusing'),
    !saved.preferences.stonecutter && t('plan.noStonecutter'),
    solved.shopping.some(({ isFarmed }) => isFarmed) && t('plan.farmLegend'),
  ]);
}

/** All of the card but what differs from screen to screen. */
const frameOf = (plan: ShownPlan, picture: Buffer | undefined): Omit<Card, 'sections' | 'controls'> => ({
  colour: 'minecraft',
  title: titleOf(plan),
  footer: [footerOf(plan)],
  files: [picture && { name: 'plan.png', data: picture }, exportFile(plan)].filter((file) => file !== undefined),
});

/** One screen of a saved plan, with its controls. */
export function planView(plan: ShownPlan, planId: string, cursor: Cursor, picture?: Buffer): Card {
  const { screen, page = 0 } = cursor;
  const { isBuild } = plan.saved;
  const frame = frameOf(plan, picture);
  const hasDropdowns = screen === 'plan' || screen === 'tree';
  const dropdowns = hasDropdowns ? dropdownsOf(plan, cursor) : [];
  const menus = [
    screen === 'plan' && isBuild && skippedRow(plan, planId),
    ...dropdowns.map((dropdown) => recipeMenu(plan, planId, dropdown, cursor)),
    hasDropdowns && pickerMenu(plan, planId, cursor, dropdowns),
    ...(screen === 'options' ? optionMenus(plan, planId) : []),
  ];
  const controlsWith = (more: readonly Screen[]): ControlRow[] => [
    ...menus,
    ...buttonRows(plan, planId, cursor, dropdowns, more),
  ];
  if (screen !== 'plan' && screen !== 'options') {
    return { sections: pagedSections(plan, screen, page), controls: controlsWith([]), ...frame };
  }
  // Which buttons there are depends on what fits, so room is left for the usual ones. /craft's title may be out of view.
  const room = isBuild
    ? roomOnPhone({ controls: controlsWith(['list', 'tree', 'steps']), ...frame })
    : roomOnPhone({ footer: frame.footer, controls: controlsWith(['tree', 'steps']) });
  const { sections, more } = summaryOf(plan, cursor, room);
  return { sections, controls: controlsWith(more), ...frame };
}

/** Without a stored plan no control would work, so a list that the first view might cut comes as a file. */
export function unsavedPlanView(shown: ShownPlan, picture?: Buffer): Card {
  const isLong = shown.solved.shopping.length + skippedRows(shown.saved).length > 8;
  const plan = { ...shown, saved: { ...shown.saved, export: shown.saved.export ?? (isLong ? 'csv' : undefined) } };
  const frame = frameOf(plan, picture);
  return { ...frame, sections: summaryOf(plan, { screen: 'plan' }, roomOnPhone(frame)).sections };
}
