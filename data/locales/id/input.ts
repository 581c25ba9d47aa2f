import type { input as english } from '../en/input.js';

export const input: Record<keyof typeof english, string> = {
  'number.unreadable': '“{text}” bukan angka. Tulis seperti 12000, 12.000, 12rb, atau 1,5jt.',
  'number.badGroups': 'Digit pada “{text}” tidak dikelompokkan tiga-tiga. Tulis angkanya tanpa pemisah.',
  'number.ambiguous': '“{text}” bisa dibaca dua cara. Tulis {small} atau {large}, sesuai maksud Anda.',
  'number.tooLong': '“{text}” terlalu panjang untuk sebuah angka.',
  'number.negative': '“{text}” negatif. Nilainya harus 0 atau lebih.',
  'number.notWhole': '“{text}” bukan bilangan bulat.',
  'number.notPercent': '“{text}” bukan persentase. Tulis seperti 30, 12,5%, atau 10 + 5.',
  'amount.unreadable':
    'Jumlah “{text}” tidak bisa dibaca. Tulis seperti 100, 2rb, 3 tumpukan, 2 tumpukan + 5, atau 1 shulker.',
  'amount.ambiguous': 'Jumlah “{text}” bisa dibaca dua cara. Tulis {small} atau {large}, sesuai maksud Anda.',
  'amount.outOfRange': 'Jumlah “{text}” di luar batas. Jumlahnya harus 1 sampai {max, number} item.',
  'amount.notWhole': 'Jumlah “{text}” bukan bilangan bulat.',
  'list.noItems':
    'Tidak ada item yang ditemukan di “{source}”. Contoh daftar: 64 piston, hopper x187, 1 tumpukan torch.',
  'list.language':
    '“{source}” tampaknya memakai bahasa (atau mod) yang nama itemnya tidak saya miliki. Unggah skematiknya saja: skematik bisa dibaca dalam bahasa apa pun.',
  'list.unclearColumns':
    'Saya tidak tahu kolom mana di “{source}” yang harus dibaca. Beri satu kolom berjudul Item, dan satu berjudul Total yang menghitung item satuan, bukan tumpukan.',
  'list.tooMuch': '“{source}” meminta {item} lebih dari {max, number}, yaitu jumlah terbesar.',
  'list.twoAmounts': '“{text}” sudah memuat jumlah. Tulis di `item` atau di `amount`, jangan keduanya.',
  'list.tooManyKinds': '“{source}” memuat lebih dari {max, number} jenis item. Bagi menjadi beberapa bagian.',
  'list.tooManyUnknown':
    '“{source}” memuat lebih dari {max, number} baris yang tidak saya pahami. Apakah ini daftar bahan?',
  'list.noRows': 'Tidak ada baris di “{source}” yang bisa dipakai.',
  'list.emptyColumn':
    'Kolom “{column}” di “{source}” kosong. Isi jumlahnya. Jika berupa rumus, simpan berkasnya dari aplikasi lembar kerja agar rumusnya dihitung.',
  'note.totalColumn': 'Jumlah diambil dari kolom Total.',
  'note.ownedColumn': 'Jumlah diambil dari kolom “{name}”.',
  'note.ownedSection': 'Jumlah diambil dari baris “{name}” pada ekspor.',
  'note.neededColumn':
    '“{name}” adalah kebutuhan. Itu dihitung sebagai stok, karena tidak ada kolom seperti Punya atau Terkumpul.',
  'note.missingColumn': 'Jumlah diambil dari kolom Missing, karena daftar ini tidak punya kolom Total.',
  'note.multiplied': 'Daftar ini sudah dikalikan {count, number} di Litematica.',
  'note.badAmounts': '{count, number} baris dilewati karena jumlahnya kosong, tidak jelas, atau di luar batas.',
  'note.mayBeLevel':
    'Pada “{row}”, angkanya bisa berarti level atau jumlah. Tulis jumlahnya di depan, seperti “8 potion of strength” atau “8 potion of strength 2”.',
  'note.entities': 'Tidak dihitung: {count, number} entitas, seperti mob.',
  'note.unknownContents':
    'Tidak dihitung dari isi wadah: {count, number} jenis item yang tidak ada dalam mode bertahan hidup versi ini.',
  'note.containers': 'Tidak dihitung: isi {count, number} wadah.',
  'note.water': 'Tidak dihitung: {count, number} sumber air. Dua ember cukup untuk berapa pun.',
  'note.lava': '{count, number} sumber lava dihitung sebagai ember lava.',
  'note.decorated': 'Tidak dihitung: pola atau pecahan tembikar pada {count, number} panji atau pot.',
  'note.unobtainable': 'Tidak dihitung karena tidak bisa didapat di mode survival: {blocks}.',
  'note.generalWord': '“{word}” dibaca sebagai {item}.',
  'note.generalWords': 'Kata umum dibaca sebagai {items}.',
  'note.range': 'Rentang dihitung sebagai angka terbesarnya, seperti pada “{row}”.',
  'note.oneSheet': 'Hanya lembar “{sheet}” yang dibaca, bukan {others}.',
  'note.hiddenRows': '{count, number} baris yang tersembunyi atau dicoret ikut dibaca.',
  'note.overlap':
    'Ada wilayah yang bertumpang tindih, jadi {count, number} blok yang ada di beberapa wilayah dihitung sekali.',
  'note.structures': 'Semua struktur dalam paket dijumlahkan: {names}. `region` memilih satu.',
  'note.wrongSum': 'Daftar menyebut “{row}”, tetapi jumlah rinciannya {sum, number}.',
  'note.guessedColumns': 'Kolom dikenali dari isinya. Yang dibaca: {names}.',
  'note.unreadColumns': 'Kolom angka yang tidak dihitung: {names}.',
  'note.noAmount': 'Dihitung satu, karena jumlahnya tidak disebut: {names}.',
  'note.ticks': 'Tanda centang tidak dibaca: baris dihitung sama, dicentang atau tidak.',
  'note.remarks': 'Keterangan yang diabaikan: {remarks}.',
  'note.region': 'Hanya wilayah “{name}”.',
  'note.layer': 'Lapisan {from, number} dari {height, number}.',
  'note.layers': 'Lapisan {from, number}–{to, number} dari {height, number}.',
  'note.onlyFile': 'Hanya berkasnya yang dibaca, bukan teks pesannya.',
  'file.unknown':
    'Jenis berkas “{source}” tidak bisa dibaca. Unggah daftar bahan (.txt, .csv, .xlsx, .json) atau skematik (.litematic, .schem, .schematic, .nbt, .mcstructure, .mcpack).',
  'file.damaged': '“{source}” rusak atau terpotong. Simpan ulang, lalu unggah berkas yang baru.',
  'file.badJson': '“{source}” diawali seperti JSON, tetapi rusak atau terpotong.',
  'file.version':
    'Versi format “{source}” tidak bisa dibaca. Simpan ulang sebagai .litematic atau .schem, atau unggah daftar bahannya.',
  'file.noBlocks': '“{source}” tidak memuat blok yang bisa dipasang pemain.',
  'file.tooLarge': '“{source}” lebih besar dari {max, number} MiB.',
  'file.inflatesTooFar':
    '“{source}” melebihi {max, number} MiB setelah diekstrak. Simpan bangunannya dalam beberapa bagian.',
  'file.tooManyBlocks':
    '“{source}” mencakup lebih dari {max, number} blok, termasuk udara. Simpan bangunannya dalam beberapa bagian.',
  'file.tooManyRegions':
    '“{source}” punya lebih dari {max, number} wilayah. Simpan bangunan dalam bagian yang lebih kecil.',
  'file.tooDeep': 'Data di “{source}” bersarang lebih dari {max, number} tingkat.',
  'file.tooHard': '“{source}” butuh terlalu banyak waktu atau memori untuk dibaca. Bagi menjadi beberapa bagian.',
  'file.busy': 'Saya sedang membaca terlalu banyak berkas. Kirim lagi “{source}” semenit lagi.',
  'table.otherFormat':
    '“{source}” bukan .csv atau .xlsx. Jika itu arsip, ekstrak dahulu. Jika itu lembar kerja, simpan sebagai .xlsx tanpa kata sandi, atau sebagai CSV.',
  'table.inflatesTooFar':
    '“{source}” melebihi {max, number} MiB setelah diekstrak. Simpan hanya lembar yang diperlukan.',
  'table.tooManyCells':
    '“{source}” mencakup lebih dari {max, number} sel, termasuk yang kosong. Salin tabelnya ke buku kerja baru.',
  'part.option.layers': 'Hanya lapisan skematik ini, mulai dari 1 di dasarnya: 7, atau 1-20',
  'part.option.region': 'Hanya wilayah ini dari .litematic, atau struktur ini dari .mcpack',
  'part.needsSchematic':
    'Hanya skematik yang punya lapisan dan wilayah. Unggah skematik sebagai `file`, atau kosongkan `layers` dan `region`.',
  'part.badLayers':
    '“{text}” bukan lapisan atau rentang lapisan dari 1 sampai {height, number}, dihitung dari dasar skematik. Tulis seperti 7 atau 1-20.',
  'part.unknownRegion': 'Skematik ini tidak punya wilayah “{text}”. Yang ada: {names}.',
  'part.noRegions': 'Skematik ini tidak punya wilayah bernama, jadi jangan sebut wilayah “{text}”.',
  'part.empty': 'Bagian “{source}” itu tidak berisi blok yang bisa dipasang pemain.',
  'skip.unknown': '“{row}”: tidak dipahami.',
  'skip.near': '“{row}”. Apakah maksudnya {near}?',
  'skip.amount': '“{row}”: jumlahnya kosong, tidak jelas, atau bukan bilangan bulat 1 sampai satu miliar.',
  'skip.level':
    '“{row}”: angkanya bisa berarti level atau jumlah. Tulis jumlahnya di depan, seperti “8 potion of strength 2”.',
  'skip.columns':
    '“{row}”: angka-angka ini tampak seperti kolom tabel. Sisakan jumlahnya saja, atau tempel juga judul kolomnya.',
  'skip.unit':
    '“{row}”: satuannya tidak jelas. Tulis satu jumlah, seperti 133, 2 tumpukan + 5, atau 3 peti berisi batu.',
  'skip.section': '“{row}”: hanya baris dengan Section “target” yang dibaca.',
  'skip.shared': '“{row}”: beberapa item memakai nama ini. Pakai nama Inggrisnya.',
  'skip.heading': '“{row}”: ini tampak seperti judul.',
  'skip.owned': '“{row}”: baris ini ada di bawah judul barang yang sudah dimiliki. Masukkan sebagai stok.',
  'skip.needed': '“{row}”: menurut daftar, ini masih dibutuhkan, jadi tidak dihitung sebagai stok.',
  'skip.withdrawn': '“{row}”: menurut daftar, ini sudah diambil. Tidak ditambahkan dan tidak dikurangkan.',
  'skip.id': '“{row}”: nama dan id-nya menunjuk item yang berbeda. Mana yang dimaksud?',
  'skip.remark':
    '“{row}”: keterangannya bisa mengubah jumlah atau itemnya. Tulis jumlah seluruhnya dan nama yang tepat.',
  'skip.total': '“{row}”: total ini berbeda dari rinciannya. Yang dihitung rinciannya, yaitu {parts, number}.',
  'skip.sum': '“{row}”: ini sama dengan jumlah baris lainnya, jadi dianggap totalnya.',
  'skip.struck': '“{row}”: baris ini dicoret.',
  'skip.name': '“{row}”: item ini tidak dikenal di versi ini.',
};
