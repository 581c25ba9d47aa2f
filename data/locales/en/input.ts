export const input = {
  'number.unreadable': '“{text}” is not a number. Write it like 12000, 12,000, 12k or 1.5M.',
  'number.badGroups': 'The digits of “{text}” are not in groups of three. Write the number without separators.',
  'number.ambiguous': '“{text}” is ambiguous. Write {small} or {large}, whichever you mean.',
  'number.tooLong': '“{text}” is too long to be a number.',
  'number.negative': '“{text}” is negative. It must be 0 or more.',
  'number.notWhole': '“{text}” is not a whole number.',
  'number.notPercent': '“{text}” is not a percentage. Write it like 30, 12.5% or 10 + 5.',
  'amount.unreadable': 'I cannot read the amount “{text}”. Write it like 100, 2k, 3 stacks, 2 stacks + 5 or 1 shulker.',
  'amount.ambiguous': 'The amount “{text}” is ambiguous. Write {small} or {large}, whichever you mean.',
  'amount.outOfRange': 'The amount “{text}” is out of range. It must be from 1 to {max, number} items.',
  'amount.notWhole': 'The amount “{text}” is not a whole number of items.',
  'list.noItems':
    'I found no items in “{source}”. A list looks like this: 64 pistons, hopper x187, 1 stack of torches.',
  'list.language':
    '“{source}” seems to be in a language (or from mods) that I have no item names for. Upload the schematic instead: it works in every language.',
  'list.unclearColumns':
    'I cannot tell which columns of “{source}” to read. Give it one column headed Item, and one headed Total that counts single items, not stacks.',
  'list.tooMuch': '“{source}” asks for more than {max, number} of {item}, which is the largest amount.',
  'list.twoAmounts': '“{text}” has an amount already. Give it in `item` or in `amount`, not in both.',
  'list.tooManyKinds': '“{source}” has more than {max, number} kinds of item. Split it into smaller parts.',
  'list.tooManyUnknown': '“{source}” has more than {max, number} rows that I do not understand. Is it a material list?',
  'list.noRows': 'I could not use any row of “{source}”.',
  'list.emptyColumn':
    'The column “{column}” of “{source}” is empty. Fill in the amounts. If they are formulas, save the file from a spreadsheet, which works them out.',
  'note.totalColumn': 'Amounts are from the Total column.',
  'note.ownedColumn': 'Amounts are from the column “{name}”.',
  'note.ownedSection': 'Amounts are from the export’s “{name}” rows.',
  'note.neededColumn':
    '“{name}” is what is needed. It was counted as stock, since I found nothing like Have or Gathered.',
  'note.missingColumn': 'Amounts are from the Missing column, as the list has no Total.',
  'note.multiplied': 'The list was already multiplied by {count, number} in Litematica.',
  'note.badAmounts':
    '{count, plural, one {# row was} other {# rows were}} skipped for an amount that is missing, unclear or out of range.',
  'note.mayBeLevel':
    'In “{row}”, the number could be a level or the amount. Put the amount first, as in “8 potion of strength” or “8 potion of strength 2”.',
  'note.entities': 'Left out: {count, plural, one {# entity} other {# entities}}, such as mobs.',
  'note.unknownContents':
    'Left out of the contents: {count, plural, one {# kind} other {# kinds}} of item that survival in this version does not have.',
  'note.containers': 'Left out: the contents of {count, plural, one {# container} other {# containers}}.',
  'note.water': 'Left out: {count, plural, one {# water source} other {# water sources}}. Two buckets make any amount.',
  'note.lava':
    '{count, plural, one {# lava source is counted as a bucket} other {# lava sources are counted as buckets}}.',
  'note.decorated':
    'Left out: the patterns or sherds of {count, plural, one {# banner or pot} other {# banners or pots}}.',
  'note.unobtainable': 'Left out, as survival cannot obtain them: {blocks}.',
  'note.generalWord': 'Read “{word}” as {item}.',
  'note.generalWords': 'Read general words as {items}.',
  'note.range': 'A range counts as its larger number, as in “{row}”.',
  'note.oneSheet': 'Only the sheet “{sheet}” was read, not {others}.',
  'note.hiddenRows':
    '{count, plural, one {# hidden or struck-out row is} other {# hidden or struck-out rows are}} read too.',
  'note.overlap':
    'Regions overlap, so {count, plural, one {# block that is in several of them counts} other {# blocks that are in several of them count}} once.',
  'note.structures': 'The pack’s structures are added up: {names}. `region` plans one.',
  'note.wrongSum': 'The list says “{row}”, but its parts come to {sum, number}.',
  'note.guessedColumns': 'I went by what the columns hold, and read these: {names}.',
  'note.unreadColumns': 'Columns of numbers that were not counted: {names}.',
  'note.noAmount': 'Counted as one, since no amount is given: {names}.',
  'note.ticks': 'Ticks were not read: a row counts the same with or without one.',
  'note.remarks': 'Remarks that were left aside: {remarks}.',
  'note.region': 'Only the region “{name}”.',
  'note.layer': 'Layer {from, number} of {height, number}.',
  'note.layers': 'Layers {from, number}–{to, number} of {height, number}.',
  'note.onlyFile': 'Only the file was read, not the message’s text.',
  'file.unknown':
    '“{source}” is not a kind of file that I can read. Upload a material list (.txt, .csv, .xlsx, .json) or a schematic (.litematic, .schem, .schematic, .nbt, .mcstructure, .mcpack).',
  'file.damaged': '“{source}” is damaged or cut short. Save it again and upload the new file.',
  'file.badJson': '“{source}” starts as JSON, but is damaged or cut short.',
  'file.version':
    '“{source}” is in a version of its format that I cannot read. Save it again as a .litematic or a .schem, or upload its material list.',
  'file.noBlocks': '“{source}” holds no blocks that a player can place.',
  'file.tooLarge': '“{source}” is larger than {max, number} MiB.',
  'file.inflatesTooFar': '“{source}” unpacks to more than {max, number} MiB. Save the build in smaller parts.',
  'file.tooManyBlocks':
    '“{source}” spans more than {max, number} blocks, air included. Save the build in smaller parts.',
  'file.tooManyRegions': '“{source}” has more than {max, number} regions. Save the build in smaller parts.',
  'file.tooDeep': 'The data in “{source}” is nested more than {max, number} levels deep.',
  'file.tooHard': '“{source}” took too much time or memory to read. Split it into smaller parts.',
  'file.busy': 'I am reading too many files just now. Send “{source}” again in a minute.',
  'table.otherFormat':
    '“{source}” is not a .csv or an .xlsx. If it is an archive, unpack it. If it is a sheet, save it as .xlsx without a password, or as CSV.',
  'table.inflatesTooFar': '“{source}” unpacks to more than {max, number} MiB. Save only the sheet that you need.',
  'table.tooManyCells':
    '“{source}” spans more than {max, number} cells, empty ones included. Copy the table to a new workbook.',
  'part.option.layers': 'Only these layers of a schematic, from 1 at its bottom: 7, or 1-20',
  'part.option.region': 'Only this region of a .litematic, or this structure of an .mcpack',
  'part.needsSchematic':
    'Only a schematic has layers and regions. Upload one as `file`, or leave out `layers` and `region`.',
  'part.badLayers':
    '“{text}” is not a layer or a range of layers from 1 to {height, number}, counted from the schematic’s bottom. Write it like 7 or 1-20.',
  'part.unknownRegion': 'The schematic has no region “{text}”. It has: {names}.',
  'part.noRegions': 'The schematic has no named regions, so leave out the region “{text}”.',
  'part.empty': 'That part of “{source}” holds no blocks that a player can place.',
  'skip.unknown': '“{row}”: not understood.',
  'skip.near': '“{row}”. Did you mean {near}?',
  'skip.amount': '“{row}”: the amount is missing, unclear, or not a whole number from 1 to a billion.',
  'skip.level':
    '“{row}”: the number could be a level or the amount. Put the amount first, as in “8 potion of strength 2”.',
  'skip.columns':
    '“{row}”: these numbers look like a table’s columns. Keep only the amount, or paste the headings too.',
  'skip.unit': '“{row}”: the unit is unclear. Write one amount, like 133, 2 stacks + 5 or 3 chests of stone.',
  'skip.section': '“{row}”: only rows whose Section is “target” are read.',
  'skip.shared': '“{row}”: several items have this name. Use the English one.',
  'skip.heading': '“{row}”: this looks like a heading.',
  'skip.owned': '“{row}”: this row is under a heading of what you have. Give it as stock instead.',
  'skip.needed': '“{row}”: the list says that this is needed, so it is not counted as stock.',
  'skip.withdrawn': '“{row}”: the list says that this was taken out. It is neither added nor subtracted.',
  'skip.id': '“{row}”: the name and the id are of different items. Which is meant?',
  'skip.remark': '“{row}”: the remark may change the amount or the item. Write the whole amount and the exact name.',
  'skip.total': '“{row}”: this total differs from its parts. I counted the parts, which come to {parts, number}.',
  'skip.sum': '“{row}”: this is what the other rows come to, so I took it for their total.',
  'skip.struck': '“{row}”: this row is struck out.',
  'skip.name': '“{row}”: I know no such item in this version.',
} as const;
