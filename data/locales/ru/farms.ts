import type { farms as english } from '../en/farms.js';

export const farms: Record<keyof typeof english, string> = {
  'farms.description': 'Указать свои фермы, чтобы планы их учитывали; посмотреть запомненные рецепты',
  'farms.option.add': 'Что дают ваши фермы: iron ingots, bamboo',
  'farms.option.remove': 'Какие фермы или запомненные рецепты убрать, по предмету',
  'farms.option.server': 'Изменить фермы всего сервера (нужно право «Управлять сервером»)',
  'farms.title': 'Фермы и запомненные рецепты',
  'farms.none':
    'Ферм пока нет. После `/farms add:iron ingots, bamboo` планы берут железные слитки готовыми, а палки делают из бамбука.',
  'farms.own': 'Ваши фермы',
  'farms.server': 'Фермы сервера',
  'farms.habits': 'Запомненные рецепты',
  'farms.habit.gather': 'Добывать',
  'farms.habit.recipe': '{station}: {items}',
  'farms.habit.unknown': 'Рецепт, которого нет в {version}',
  'farms.footer': 'Действует для новых планов. В прежних числа не меняются.',
  'farms.dropHabit': 'Забыть рецепт…',
  'farms.clearHabits': 'Забыть все рецепты',
  'farms.added': 'Добавлено: {items}',
  'farms.removed': 'Убрано: {items}',
  'farms.absent': '⚠️ В изменённом списке этого нет: {items}. Фермы сервера убираются с `server:true`.',
  'farms.moreSkipped':
    '⚠️ Не удалось разобрать ещё {count, plural, one {# запись} few {# записи} many {# записей} other {# записи}}.',
  'farms.error.noItems': 'В «{text}» я не нашёл предметов. Назовите то, что даёт ферма: `iron ingots, bamboo`.',
  'farms.error.tooManyFarms':
    'Предел ферм у участника или сервера: {limit, number}. Освободите место через `/farms remove`.',
  'farms.error.tooManyHabits':
    'Я помню для вас не больше {limit, plural, one {# рецепта} other {# рецептов}}. Освободите место через `/farms`.',
  'stock.max.noStock': '`max` — это сколько выйдет из запасов, поэтому укажите их: `have:200 iron ingots, 64 chests`.',
  'stock.max.oneItem': '`max` работает для одного предмета, а в «{text}» их несколько.',
  'stock.max.unsupplied':
    '{item}: из `have` сюда ничего не идёт, так что предела нет. Укажите количество или какие-нибудь ингредиенты.',
  'stock.max.reuse': '♻️ Если пустить остатки в дело, выйдет больше.',
  'stock.max.onlyReuse': '{item}: запасов хватит, только если пустить остатки в дело. Добавьте `reuse:true`.',
  'stock.max.none': '{item}: запасов мало даже на одну штуку. Не хватает: {items}.',
};
