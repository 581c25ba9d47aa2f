import type { input as english } from '../en/input.js';

export const input: Record<keyof typeof english, string> = {
  'number.unreadable': '«{text}» — не число. Пишите так: 12000, 12 000, 12к или 1,5кк.',
  'number.badGroups': 'В числе «{text}» цифры разбиты не по три. Напишите его без разделителей.',
  'number.ambiguous': '«{text}» можно понять двояко. Напишите {small} или {large}.',
  'number.tooLong': '«{text}» слишком длинно для числа.',
  'number.negative': '«{text}» меньше нуля. Нужно 0 или больше.',
  'number.notWhole': '«{text}» — не целое число.',
  'number.notPercent': '«{text}» — не проценты. Пишите так: 30, 12,5% или 10 + 5.',
  'amount.unreadable': 'Не могу разобрать количество «{text}». Пишите так: 100, 2к, 3 стака, 2 стака + 5 или 1 шалкер.',
  'amount.ambiguous': 'Количество «{text}» можно понять двояко. Напишите {small} или {large}.',
  'amount.outOfRange': 'Количество «{text}» не подходит. Нужно от 1 до {max, number} шт.',
  'amount.notWhole': 'Количество «{text}» — не целое число предметов.',
  'list.noItems': 'Не нахожу предметов в «{source}». Список выглядит так: 64 pistons, hopper x187, 1 стак torches.',
  'list.language':
    'Похоже, «{source}» — на языке (или из модов), для которого у меня нет названий предметов. Напишите их по-английски или загрузите схему: она работает на любом языке.',
  'list.unclearColumns':
    'Неясно, какие столбцы читать в «{source}». Нужен один столбец Item и один столбец Total — в штуках, а не в стаках.',
  'list.tooMuch': '{item}: в «{source}» указано больше {max, number} шт., а это предел.',
  'list.twoAmounts': 'В «{text}» уже есть количество. Укажите его либо в `item`, либо в `amount`.',
  'list.tooManyKinds':
    'В «{source}» больше {max, plural, one {# вида} other {# видов}} предметов. Разбейте список на части.',
  'list.tooManyUnknown':
    'В «{source}» больше {max, plural, one {# непонятной строки} other {# непонятных строк}}. Это точно список материалов?',
  'list.noRows': 'В «{source}» не подошла ни одна строка.',
  'list.emptyColumn':
    'Столбец «{column}» в «{source}» пуст. Впишите количества. Если там формулы, сохраните файл из редактора таблиц: он их вычислит.',
  'note.totalColumn': 'Количества взяты из столбца «Всего» (Total).',
  'note.ownedColumn': 'Количества взяты из столбца «{name}».',
  'note.missingColumn': 'Количества взяты из столбца «Не хватает» (Missing): столбца Total нет.',
  'note.multiplied': 'Список уже умножен на {count, number} в Litematica.',
  'note.badAmounts':
    '{count, plural, one {# строка пропущена} few {# строки пропущены} many {# строк пропущено} other {# строки пропущены}}: количество не указано, неясно или вне пределов.',
  'note.mayBeLevel':
    'В строке «{row}» число может быть и уровнем, и количеством. Ставьте количество первым: «8 potion of strength» или «8 potion of strength 2».',
  'note.entities':
    'Не учтено: {count, plural, one {# сущность} few {# сущности} many {# сущностей} other {# сущности}}, например мобы.',
  'note.unknownContents':
    'Из содержимого не учтено: {count, plural, one {# вид} few {# вида} many {# видов} other {# вида}} предметов, которых нет в выживании этой версии.',
  'note.containers': 'Не учтено содержимое {count, plural, one {# хранилища} other {# хранилищ}}.',
  'note.water':
    'Не учтено: {count, plural, one {# источник} few {# источника} many {# источников} other {# источника}} воды. Двух вёдер хватит на любое количество.',
  'note.lava':
    '{count, plural, one {# источник} few {# источника} many {# источников} other {# источника}} лавы: по ведру на каждый.',
  'note.unobtainable': 'Не учтено то, чего не получить в выживании: {blocks}.',
  'note.generalWord': '«{word}» понято как {item}.',
  'note.generalWords': 'Общие слова поняты так: {items}.',
  'note.range': 'Из диапазона берётся большее число, как в строке «{row}».',
  'note.oneSheet': 'Прочитан только лист «{sheet}». Пропущено: {others}.',
  'note.hiddenRows': 'Скрытые и зачёркнутые строки ({count, number}) тоже прочитаны.',
  'note.overlap': 'Области пересекаются, поэтому общие блоки ({count, number}) учтены один раз.',
  'note.structures': 'Все структуры набора сложены: {names}. Одну можно выбрать в `region`.',
  'note.wrongSum': 'В списке сказано «{row}», но части в сумме дают {sum, number}.',
  'note.unreadColumns': 'Столбцы с числами не учтены: {names}.',
  'note.noAmount': 'Количество не указано, считаю по одному: {names}.',
  'note.remarks': 'Примечания не учтены: {remarks}.',
  'note.region': 'Только область «{name}».',
  'note.layer': 'Слой {from, number} из {height, number}.',
  'note.layers': 'Слои {from, number}–{to, number} из {height, number}.',
  'note.onlyFile': 'Прочитан только файл, без текста сообщения.',
  'file.unknown':
    'Такие файлы, как «{source}», я не читаю. Загрузите список материалов (.txt, .csv, .xlsx, .json) или схему (.litematic, .schem, .schematic, .nbt, .mcstructure, .mcpack).',
  'file.damaged': 'Файл «{source}» повреждён или обрезан. Сохраните его заново и загрузите ещё раз.',
  'file.badJson': '«{source}» начинается как JSON, но повреждён или обрезан.',
  'file.version':
    'Эту версию формата файла «{source}» я не читаю. Сохраните его как .litematic или .schem либо загрузите список материалов.',
  'file.noBlocks': 'В файле «{source}» нет блоков, которые может поставить игрок.',
  'file.tooLarge': 'Файл «{source}» больше {max, number} МиБ.',
  'file.inflatesTooFar': 'Файл «{source}» после распаковки больше {max, number} МиБ. Сохраните постройку по частям.',
  'file.tooManyBlocks':
    'В файле «{source}» больше {max, plural, one {# блока} other {# блоков}}, считая воздух. Сохраните постройку по частям.',
  'file.tooManyRegions': 'Областей в «{source}» больше {max, number}. Сохраните постройку по частям.',
  'file.tooDeep': 'Вложенность данных в файле «{source}» глубже {max, plural, one {# уровня} other {# уровней}}.',
  'file.tooHard': 'На чтение файла «{source}» ушло слишком много времени или памяти. Разбейте его на части.',
  'file.busy': 'Сейчас я читаю слишком много файлов. Отправьте «{source}» ещё раз через минуту.',
  'table.otherFormat':
    '«{source}» — не .csv и не .xlsx. Если это архив, распакуйте его. Если таблица — сохраните как .xlsx без пароля или как CSV.',
  'table.inflatesTooFar': 'Файл «{source}» после распаковки больше {max, number} МиБ. Сохраните только нужный лист.',
  'table.tooManyCells':
    'В файле «{source}» больше {max, plural, one {# ячейки} other {# ячеек}}, считая пустые. Скопируйте таблицу в новую книгу.',
  'part.option.layers': 'Только эти слои схемы, считая с 1 снизу: 7 или 1-20',
  'part.option.region': 'Только эта область из .litematic или эта структура из .mcpack',
  'part.needsSchematic':
    'Слои и области есть только у схемы. Загрузите её как `file` или не указывайте `layers` и `region`.',
  'part.badLayers':
    '«{text}» — не слой и не диапазон слоёв от 1 до {height, number}, считая от низа схемы. Напишите, например, 7 или 1-20.',
  'part.unknownRegion': 'В схеме нет области «{text}». Есть: {names}.',
  'part.noRegions': 'В схеме нет именованных областей, поэтому не указывайте область «{text}».',
  'part.empty': 'В этой части «{source}» нет блоков, которые может поставить игрок.',
  'skip.unknown': '«{row}»: не удалось разобрать.',
  'skip.near': '«{row}». Может быть, {near}?',
  'skip.amount': '«{row}»: количество не указано, неясно или это не целое число от 1 до миллиарда.',
  'skip.level':
    '«{row}»: число может быть и уровнем, и количеством. Ставьте количество первым: «8 potion of strength 2».',
  'skip.columns': '«{row}»: эти числа похожи на столбцы таблицы. Оставьте только количество или вставьте и заголовки.',
  'skip.unit': '«{row}»: неясна единица. Напишите одно количество: 133, 2 стака + 5 или 3 шалкера.',
  'skip.section': '«{row}»: читаются только строки, где Section — «target».',
  'skip.shared': '«{row}»: так называются несколько предметов. Напишите по-английски.',
  'skip.heading': '«{row}»: похоже на заголовок.',
  'skip.owned': '«{row}»: строка стоит под заголовком о том, что уже есть. Укажите её как запас.',
  'skip.needed': '«{row}»: по списку это ещё нужно достать, поэтому в запас не входит.',
  'skip.id': '«{row}»: название и id относятся к разным предметам. Какой нужен?',
  'skip.remark':
    '«{row}»: примечание может менять количество или предмет. Напишите полное количество и точное название.',
  'skip.total': '«{row}»: итог не сходится с частями. Учтены части, в сумме {parts, number}.',
  'skip.sum': '«{row}»: столько же выходит по остальным строкам, поэтому это принято за их итог.',
  'skip.struck': '«{row}»: строка зачёркнута.',
  'skip.name': '«{row}»: не знаю такого предмета в этой версии.',
};
