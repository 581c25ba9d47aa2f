export const farms = {
  'farms.description': 'Say what you farm, so that plans stop there; see your remembered picks',
  'farms.option.add': 'Items that you farm: iron ingots, bamboo',
  'farms.option.remove': 'Farms or remembered picks to remove, by item',
  'farms.option.server': 'Change the farms of the whole server (needs Manage Server)',
  'farms.title': 'Farms and remembered picks',
  'farms.none':
    'No farms yet. After `/farms add:iron ingots, bamboo`, plans stop at iron ingots and make sticks from bamboo.',
  'farms.own': 'Your farms',
  'farms.server': 'This server’s farms',
  'farms.habits': 'Remembered picks',
  'farms.habit.gather': 'Gather it',
  'farms.habit.recipe': '{station}, from {items}',
  'farms.habit.unknown': 'A recipe that {version} does not have',
  'farms.footer': 'These hold for new plans. Earlier ones keep their numbers.',
  'farms.dropHabit': 'Forget a pick…',
  'farms.clearHabits': 'Forget all picks',
  'farms.added': 'Added: {items}',
  'farms.removed': 'Removed: {items}',
  'farms.absent': '⚠️ Not on the list that you changed: {items}. A server’s farms are removed with `server:true`.',
  'farms.moreSkipped': '⚠️ {count, plural, one {# more entry was} other {# more entries were}} not understood.',
  'farms.error.noItems': 'I found no items in “{text}”. Name what the farm gives: `gunpowder, iron ingots`.',
  'farms.error.tooManyFarms':
    'I keep up to {limit, number} farms for a member or a server. Make room with `/farms remove`.',
  'farms.error.tooManyHabits': 'I remember up to {limit, number} picks for you. Make room with `/farms`.',
  'stock.max.noStock':
    '`max` is as many as your stock allows, so say what you have: `have:200 iron ingots, 64 chests`.',
  'stock.max.oneItem': '`max` works for one item at a time, and “{text}” is several.',
  'stock.max.unsupplied':
    'Nothing in `have` goes into {item}, so it sets no limit. Give an amount, or name some of its ingredients.',
  'stock.max.reuse': '♻️ Reusing leftovers would make more.',
  'stock.max.onlyReuse': 'What you have makes one {item} only if leftovers are reused. Add `reuse:true`.',
  'stock.max.none': 'What you have is not enough for one {item}. You are short of: {items}.',
} as const;
