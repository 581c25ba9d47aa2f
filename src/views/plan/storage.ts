import { DAY_MS } from '../../lib/units.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { type Button, button, type Line } from '../card.js';
import { relativeTime } from '../figures.js';
import { switchId } from './ids.js';
import type { ShownPlan } from './shown-plan.js';

/** How old the plan's copy of the storage is, and the storage itself if that was old already. */
export function storageNote({ t, saved: { storage } }: ShownPlan): Line {
  if (!storage) return undefined;
  const { copiedAt, countedAt } = storage;
  const copied = relativeTime(copiedAt);
  return copiedAt - countedAt > DAY_MS
    ? t('storage.copied.old', { copied, counted: relativeTime(countedAt) })
    : t('storage.copied', { copied });
}

/** Takes a copy of the storage, or a newer one. Someone who has no storage is not offered it. */
export function storageButton({ t, saved, hasStorage, projectName }: ShownPlan, planId: string): Button | undefined {
  if (!hasStorage || projectName !== undefined) return undefined;
  const label = t(saved.storage ? 'storage.button.update' : 'plan.switch.storage.on');
  return button(switchId.make(planId, 'plan', 0, 'storage', true), label);
}

/** The typed stock that the plan has no use for. Most of a storage is of no use to it, which goes without saying. */
export function unusedStock({ saved, solved }: ShownPlan): readonly ItemCount[] {
  const { left } = solved.stock;
  return saved.storage ? left.filter(({ item }) => saved.have.rows.some((row) => row.item === item)) : left;
}
