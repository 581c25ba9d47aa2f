import { expect, test } from 'vitest';
import { translators } from '../../src/text/translator.js';
import { bonusFields } from '../../src/xterium/bonus/bonuses.js';
import { stats } from '../../src/xterium/bonus/stats.js';
import { useJourney } from '../support/journey.js';

const journey = useJourney();
const { ru } = translators;

let servers = 0;
const newManager = () => journey.member({ locale: 'ru', manager: true, guildId: String(7000 + servers++) });
const spaced = (text) => text.replaceAll('\u00a0', ' ');
/** What a text shows after its lead-in, such as `Сколько: `. */
const exampleIn = (key) => /«(.*)»/.exec(ru(key))?.[1] ?? ru(key).replace(/^.*?: /, '');

test('Russian follows Discord’s locale or /language, and names Xterium’s units', async () => {
  const member = journey.member();
  await member.run('language', { language: 'ru' });
  for (const one of [member, newManager()]) {
    const reply = await one.run('moonshot', { ships: '100 lf' });
    expect(spaced(reply.text)).toMatch(/10\*\* × Лёгкий истребитель.*40 000/s);
  }
  expect((await member.run('moonchance', { losses: '5 крейсиров' })).text).toContain('Может быть, Крейсер?');
});

test.each([
  ['3 стака', '192'],
  ['2 шалкера', '3 456'],
  ['1 шалкер + 5 стаков + 3', '2 051'],
  ['2 стака и 5', '133'],
  ['полстака', '32'],
  ['стак', '64'],
  ['1,5 стака', '96'],
  ['2 двойных сундука', '6 912'],
  ['1\u00a0500 шт.', '1 500'],
  ['2 тысячи', '2 000'],
])('the amount %s is %s', async (amount, count) => {
  expect(spaced((await newManager().run('craft', { item: 'stone', amount })).title)).toContain(count);
});

test('a list takes Russian amounts on either side of a name', async () => {
  const list = '2 стака stone, dirt 1 шалкер, стак glass, sand: 5 шт, 1 сундук с gravel';
  expect(spaced((await newManager().run('build', { list })).title)).toContain('3 653 предмета, 5 видов');
});

test('a large count that was copied from a reply is one number, and padded columns are not', async () => {
  const list = `${ru.number(110_592)} Raw Iron\nstone\u00a0640\u00a0320`;
  const reply = await newManager().run('build', { list });
  expect(spaced(reply.text)).toMatch(/110 592.*похожи на столбцы/s);
});

test('/help calls a command on a message what the member’s Discord calls it', async () => {
  expect((await newManager().run('help')).text).toContain('**Список материалов**');
  const member = journey.member();
  await member.run('language', { language: 'ru' });
  expect((await member.run('help')).text).toContain('Для сообщения: **Material list**');
});

test.each([
  ['build', { list: exampleIn('build.option.list'), have: ru('plan.stock.placeholder') }, '315 предметов'],
  ['moonchance', { losses: exampleIn('moon.option.losses') }, '20%'],
  ['moonchance', { report: 'Обломки: 9к металла, 3к кристалла' }, '12%'],
  ['moonshot', { ships: exampleIn('moonshot.option.ships') }, '20%'],
  ['moondestroy', { diameter: '8\u00a0944', attackers: exampleIn('moon.option.attackers') }, 'Север'],
  [
    'moondestroy',
    {
      diameter: '8944',
      deathstars: '40',
      buildings: exampleIn('moon.option.buildings'),
      expansion: exampleIn('moon.option.expansion'),
    },
    'Уничтожение',
  ],
  ['split', { losses: ru('split.placeholder.losses'), collected: ru('split.placeholder.collected') }, 'Восток'],
  ['settings xterium', { prices: exampleIn('moon.option.prices'), cap: 'сброс' }, 'Крейсер: 15 000/9 500'],
  ['alliance plan', { stat: 'metal', upgrades: exampleIn('alliance.option.upgrades') }, 'все улучшения'],
  ['alliance plan', { stat: 'metal', upgrades: ru('upgrades.placeholder') }, 'все улучшения'],
  ['alliance plan', { stat: 'metal', upgrades: 'Буры: с 10% до 15,5% общий, цена 5\u00a0000' }, '+5,5%'],
])('/%s takes the examples that its Russian texts give (%#)', async (command, options, expected) => {
  const { text } = await newManager().run(command, options);
  expect(spaced(text)).toContain(expected);
  expect(text).not.toMatch(/Пропущено|Не учтено|разобрать/);
});

test('the form that /moonchance fills in for /split can be sent as it is', async () => {
  const chance = await newManager().run('moonchance', { metal: '9000', crystal: '3000' });
  const form = await chance.click(ru('split.button'));
  const asked = await form.submit({ losses: 'Юг: 1\u00a0000 металла; Север' });
  const split = await (await asked.click('Север')).next();
  expect(spaced(split.text)).toContain('5 000 металла');
});

test('a sheet may be headed with the names that replies show, and its export reads back the same', async () => {
  const manager = newManager();
  const fields = bonusFields.filter((field) => field !== 'ordinary');
  const rows = [
    ['Участник', 'Показатель', 'База', ...fields.slice(1).map((field) => ru(`bonus.name.${field}`))],
    ...stats.map((stat) => ['Север', ru(`bonus.stat.${stat}`), '12\u00a0000,5', '12,5%']),
  ];
  const data = Buffer.from(rows.map((cells) => cells.join(';')).join('\n'));
  const imported = await manager.run('alliance import', { file: { name: 'альянс.csv', data } });
  expect(imported.title).toBe('Импорт: добавлено 8');
  expect(spaced(imported.text)).toContain('База 12 000,5');
  expect(imported.text).not.toContain('⚠️');

  const exported = Buffer.from((await manager.run('alliance export')).file('.csv'));
  const again = await manager.run('alliance import', { file: { name: 'alliance.csv', data: exported } });
  expect(again.title).toBe('Импорт: без изменений');
});

test('the Russian word confirms that a server is erased', async () => {
  const question = await (await newManager().run('forget')).click('Данные сервера');
  const form = await question.click('Стереть');
  expect((await form.submit({ word: 'стереть' })).text).toContain('Стёрто');
});
