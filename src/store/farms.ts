import { withPick } from '../minecraft/plan/edits.js';
import { type Farms, farmsSchema, type RecipePick } from '../minecraft/plan/input.js';
import { refusal } from '../text/user-error.js';
import { type Settings, section, updateSettings } from './settings.js';
import type { Store } from './store.js';

/** The most farms, and also the most habits, since every new plan stores a copy of them. */
const MAX_EACH = 100;

export const farmsSection = section('farms', farmsSchema);

/** What a member's new plan starts from: their farms and their server's, and their habits. */
export function farmsAndHabits(settings: Settings): Farms {
  const { farms, habits } = settings.user(farmsSection);
  return { farms: [...new Set([...farms, ...settings.guild(farmsSection).farms])].sort(), habits };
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
