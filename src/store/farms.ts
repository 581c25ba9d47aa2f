import type { ItemNames } from '../minecraft/item-names.js';
import { withPick } from '../minecraft/plan/edits.js';
import { type Farms, farmsSchema, type RecipePick } from '../minecraft/plan/input.js';
import { idIn } from '../minecraft/storage/place.js';
import { refusal } from '../text/user-error.js';
import { type Settings, section, updateSettings } from './settings.js';
import type { Store } from './store.js';

/** The most farms, and also the most habits, since every new plan stores a copy of them. */
const MAX_EACH = 100;

export const farmsSection = section('farms', farmsSchema);

/** What a member's new plan starts from: their farms and their server's, as the plan's version calls them, and their habits. */
export function farmsAndHabits(settings: Settings, names: ItemNames): Farms {
  const { farms, habits } = settings.user(farmsSection);
  const all = [...farms, ...settings.guild(farmsSection).farms].map((item) => idIn(names, item));
  return { farms: [...new Set(all)].sort(), habits };
}

/** Changes the farms of a member or a server. A change that is refused stores nothing. */
export function updateFarms(store: Store, ownerId: string, change: (stored: Farms) => Farms): Promise<Farms> {
  return updateSettings(store, ownerId, farmsSection, (stored) => {
    const changed = change(stored);
    if (changed.farms.length > MAX_EACH) throw refusal('farms.error.tooManyFarms', { limit: MAX_EACH });
    if (changed.habits.length > MAX_EACH) throw refusal('farms.error.tooManyHabits', { limit: MAX_EACH });
    return changed;
  });
}

/** Makes a pick hold for this item in the member's later plans. */
export const rememberPick = (store: Store, userId: string, item: string, pick: RecipePick): Promise<Farms> =>
  updateFarms(store, userId, (stored) => ({ ...stored, habits: withPick(stored.habits, item, pick) }));
