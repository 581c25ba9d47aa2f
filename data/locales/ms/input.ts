import type { input as english } from '../en/input.js';

export const input: Record<keyof typeof english, string> = {
  'number.unreadable': '“{text}” bukan nombor. Tulis seperti 12000, 12,000, 12k atau 1.5M.',
  'number.badGroups': 'Digit dalam “{text}” tidak dikumpulkan tiga-tiga. Tulis nombor itu tanpa pemisah.',
  'number.ambiguous': '“{text}” boleh dibaca dengan dua cara. Tulis {small} atau {large}, mengikut maksud anda.',
  'number.tooLong': '“{text}” terlalu panjang untuk suatu nombor.',
  'number.negative': '“{text}” negatif. Nilainya mesti 0 atau lebih.',
  'number.notWhole': '“{text}” bukan nombor bulat.',
  'number.notPercent': '“{text}” bukan peratusan. Tulis seperti 30, 12.5% atau 10 + 5.',
  'amount.unreadable':
    'Jumlah “{text}” tidak dapat dibaca. Tulis seperti 100, 2k, 3 tindanan, 2 tindanan + 5 atau 1 shulker.',
  'amount.ambiguous': 'Jumlah “{text}” boleh dibaca dengan dua cara. Tulis {small} atau {large}, mengikut maksud anda.',
  'amount.outOfRange': 'Jumlah “{text}” di luar had. Jumlahnya mesti dari 1 hingga {max, number} item.',
  'amount.notWhole': 'Jumlah “{text}” bukan nombor bulat.',
  'list.noItems': 'Tiada item ditemui dalam “{source}”. Contoh senarai: 64 piston, hopper x187, 1 tindanan torch.',
  'list.language':
    '“{source}” nampaknya dalam bahasa (atau daripada mod) yang nama itemnya tiada pada saya. Muat naik skematiknya: skematik boleh dibaca dalam semua bahasa.',
  'list.unclearColumns':
    'Saya tidak pasti lajur mana dalam “{source}” yang perlu dibaca. Berikan satu lajur bertajuk Item, dan satu bertajuk Total yang mengira item satu-satu, bukan tindanan.',
  'list.tooMuch': '“{source}” meminta {item} melebihi {max, number}, iaitu jumlah terbesar.',
  'list.twoAmounts': '“{text}” sudah mengandungi jumlah. Tulis dalam `item` atau `amount`, bukan kedua-duanya.',
  'list.tooManyKinds':
    '“{source}” mengandungi lebih daripada {max, number} jenis item. Pecahkan kepada beberapa bahagian.',
  'list.tooManyUnknown':
    '“{source}” mengandungi lebih daripada {max, number} baris yang tidak saya fahami. Adakah ini senarai bahan?',
  'list.noRows': 'Tiada baris dalam “{source}” yang boleh digunakan.',
  'list.emptyColumn':
    'Lajur “{column}” dalam “{source}” kosong. Isikan jumlahnya. Jika ia formula, simpan fail itu daripada aplikasi hamparan supaya formulanya dikira.',
  'note.totalColumn': 'Jumlah diambil daripada lajur Total.',
  'note.ownedColumn': 'Jumlah diambil daripada lajur “{name}”.',
  'note.ownedSection': 'Jumlah diambil daripada baris “{name}” dalam eksport.',
  'note.neededColumn':
    '“{name}” ialah keperluan. Ia dikira sebagai stok, kerana tiada lajur seperti Ada atau Terkumpul.',
  'note.missingColumn': 'Jumlah diambil daripada lajur Missing, kerana senarai ini tiada lajur Total.',
  'note.multiplied': 'Senarai ini sudah didarab {count, number} dalam Litematica.',
  'note.badAmounts': '{count, number} baris dilangkau kerana jumlahnya tiada, tidak jelas atau di luar had.',
  'note.mayBeLevel':
    'Dalam “{row}”, nombornya boleh bermaksud tahap atau jumlah. Tulis jumlahnya di hadapan, seperti “8 potion of strength” atau “8 potion of strength 2”.',
  'note.entities': 'Tidak dikira: {count, number} entiti, seperti mob.',
  'note.unknownContents':
    'Tidak dikira daripada kandungan: {count, number} jenis item yang tiada dalam mod survival versi ini.',
  'note.containers': 'Tidak dikira: kandungan {count, number} bekas.',
  'note.water': 'Tidak dikira: {count, number} sumber air. Dua baldi cukup untuk sebarang jumlah.',
  'note.lava': '{count, number} sumber lava dikira sebagai baldi lava.',
  'note.decorated': 'Tidak dikira: corak atau serpihan tembikar pada {count, number} panji atau pasu.',
  'note.unobtainable': 'Tidak dikira kerana tidak boleh diperoleh dalam mod survival: {blocks}.',
  'note.generalWord': '“{word}” dibaca sebagai {item}.',
  'note.generalWords': 'Perkataan umum dibaca sebagai {items}.',
  'note.range': 'Julat dikira sebagai nombor terbesarnya, seperti dalam “{row}”.',
  'note.oneSheet': 'Hanya helaian “{sheet}” yang dibaca, bukan {others}.',
  'note.hiddenRows': '{count, number} baris yang tersembunyi atau dipotong turut dibaca.',
  'note.overlap':
    'Ada kawasan yang bertindih, jadi {count, number} blok yang ada dalam beberapa kawasan dikira sekali.',
  'note.structures': 'Semua struktur dalam pek dijumlahkan: {names}. `region` memilih satu.',
  'note.wrongSum': 'Senarai menyebut “{row}”, tetapi jumlah pecahannya {sum, number}.',
  'note.guessedColumns': 'Lajur dikenal pasti daripada isinya. Yang dibaca: {names}.',
  'note.unreadColumns': 'Lajur nombor yang tidak dikira: {names}.',
  'note.noAmount': 'Dikira satu, kerana jumlahnya tidak dinyatakan: {names}.',
  'note.ticks': 'Tanda semak tidak dibaca: baris dikira sama, ditanda atau tidak.',
  'note.remarks': 'Catatan yang diabaikan: {remarks}.',
  'note.region': 'Hanya kawasan “{name}”.',
  'note.layer': 'Lapisan {from, number} daripada {height, number}.',
  'note.layers': 'Lapisan {from, number}–{to, number} daripada {height, number}.',
  'note.onlyFile': 'Hanya fail itu yang dibaca, bukan teks mesejnya.',
  'file.unknown':
    'Jenis fail “{source}” tidak dapat dibaca. Muat naik senarai bahan (.txt, .csv, .xlsx, .json) atau skematik (.litematic, .schem, .schematic, .nbt, .mcstructure, .mcpack).',
  'file.damaged': '“{source}” rosak atau terpotong. Simpan semula, kemudian muat naik fail yang baharu.',
  'file.badJson': '“{source}” bermula seperti JSON, tetapi rosak atau terpotong.',
  'file.version':
    'Versi format “{source}” tidak dapat dibaca. Simpan semula sebagai .litematic atau .schem, atau muat naik senarai bahannya.',
  'file.noBlocks': '“{source}” tiada blok yang boleh diletakkan oleh pemain.',
  'file.tooLarge': '“{source}” lebih besar daripada {max, number} MiB.',
  'file.inflatesTooFar':
    '“{source}” melebihi {max, number} MiB selepas diekstrak. Simpan binaan itu dalam beberapa bahagian.',
  'file.tooManyBlocks':
    '“{source}” merangkumi lebih daripada {max, number} blok, termasuk udara. Simpan binaan itu dalam beberapa bahagian.',
  'file.tooManyRegions':
    '“{source}” mempunyai lebih daripada {max, number} kawasan. Simpan binaan dalam bahagian yang lebih kecil.',
  'file.tooDeep': 'Data dalam “{source}” bersarang lebih daripada {max, number} aras.',
  'file.tooHard':
    '“{source}” mengambil terlalu banyak masa atau memori untuk dibaca. Pecahkan kepada beberapa bahagian.',
  'file.busy': 'Saya sedang membaca terlalu banyak fail. Hantar “{source}” semula seminit lagi.',
  'table.otherFormat':
    '“{source}” bukan .csv atau .xlsx. Jika ia arkib, ekstrak dahulu. Jika ia hamparan, simpan sebagai .xlsx tanpa kata laluan, atau sebagai CSV.',
  'table.inflatesTooFar':
    '“{source}” melebihi {max, number} MiB selepas diekstrak. Simpan hanya helaian yang diperlukan.',
  'table.tooManyCells':
    '“{source}” merangkumi lebih daripada {max, number} sel, termasuk yang kosong. Salin jadual itu ke buku kerja baharu.',
  'part.option.layers': 'Hanya lapisan skematik ini, bermula dari 1 di dasarnya: 7, atau 1-20',
  'part.option.region': 'Hanya kawasan ini daripada .litematic, atau struktur ini daripada .mcpack',
  'part.needsSchematic':
    'Hanya skematik mempunyai lapisan dan kawasan. Muat naik skematik sebagai `file`, atau tinggalkan `layers` dan `region`.',
  'part.badLayers':
    '“{text}” bukan lapisan atau julat lapisan dari 1 hingga {height, number}, dikira dari dasar skematik. Tulis seperti 7 atau 1-20.',
  'part.unknownRegion': 'Skematik ini tiada kawasan “{text}”. Yang ada: {names}.',
  'part.noRegions': 'Skematik ini tiada kawasan bernama, jadi tinggalkan kawasan “{text}”.',
  'part.empty': 'Bahagian “{source}” itu tiada blok yang boleh diletakkan oleh pemain.',
  'skip.unknown': '“{row}”: tidak difahami.',
  'skip.near': '“{row}”. Adakah maksudnya {near}?',
  'skip.amount': '“{row}”: jumlahnya tiada, tidak jelas atau bukan nombor bulat dari 1 hingga satu bilion.',
  'skip.level':
    '“{row}”: nombornya boleh bermaksud tahap atau jumlah. Tulis jumlahnya di hadapan, seperti “8 potion of strength 2”.',
  'skip.columns':
    '“{row}”: nombor-nombor ini kelihatan seperti lajur jadual. Tinggalkan jumlahnya sahaja, atau tampal juga tajuk lajurnya.',
  'skip.unit': '“{row}”: unitnya tidak jelas. Tulis satu jumlah, seperti 133, 2 tindanan + 5 atau 3 peti berisi batu.',
  'skip.section': '“{row}”: hanya baris dengan Section “target” yang dibaca.',
  'skip.shared': '“{row}”: beberapa item menggunakan nama ini. Gunakan nama Inggerisnya.',
  'skip.heading': '“{row}”: ini kelihatan seperti tajuk.',
  'skip.owned': '“{row}”: baris ini di bawah tajuk barang yang sudah dimiliki. Masukkan sebagai stok.',
  'skip.needed': '“{row}”: menurut senarai, ini masih diperlukan, jadi tidak dikira sebagai stok.',
  'skip.withdrawn': '“{row}”: menurut senarai, ini sudah dikeluarkan. Tidak ditambah dan tidak ditolak.',
  'skip.id': '“{row}”: nama dan id merujuk item yang berbeza. Yang mana dimaksudkan?',
  'skip.remark': '“{row}”: catatannya mungkin mengubah jumlah atau item. Tulis jumlah penuh dan nama yang tepat.',
  'skip.total': '“{row}”: jumlah ini berbeza daripada pecahannya. Yang dikira ialah pecahannya, iaitu {parts, number}.',
  'skip.sum': '“{row}”: ini sama dengan hasil tambah baris lain, jadi dianggap jumlahnya.',
  'skip.struck': '“{row}”: baris ini telah dipotong.',
  'skip.name': '“{row}”: item ini tidak dikenali dalam versi ini.',
};
