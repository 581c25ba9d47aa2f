import type { farms as english } from '../en/farms.js';

export const farms: Record<keyof typeof english, string> = {
  'farms.description': 'Catat hasil ladang anda supaya pelan berhenti di situ; lihat pilihan yang diingati',
  'farms.option.add': 'Item daripada ladang anda: iron ingot, bamboo',
  'farms.option.remove': 'Ladang atau pilihan yang diingati untuk dibuang, mengikut item',
  'farms.option.server': 'Ubah ladang seluruh pelayan (perlu kebenaran Urus Pelayan)',
  'farms.title': 'Ladang dan pilihan yang diingati',
  'farms.none':
    'Belum ada ladang. Selepas `/farms add:iron ingots, bamboo`, pelan berhenti pada jongkong besi dan membuat kayu daripada buluh.',
  'farms.own': 'Ladang anda',
  'farms.server': 'Ladang pelayan ini',
  'farms.habits': 'Pilihan yang diingati',
  'farms.habit.gather': 'Kumpul sahaja',
  'farms.habit.recipe': '{station}, daripada {items}',
  'farms.habit.unknown': 'Resipi yang tiada dalam {version}',
  'farms.footer': 'Ini terpakai untuk pelan baharu. Angka pelan lama tidak berubah.',
  'farms.dropHabit': 'Lupakan satu pilihan…',
  'farms.clearHabits': 'Lupakan semua pilihan',
  'farms.added': 'Ditambah: {items}',
  'farms.removed': 'Dibuang: {items}',
  'farms.absent': '⚠️ Tiada dalam senarai yang anda ubah: {items}. Ladang pelayan dibuang dengan `server:true`.',
  'farms.moreSkipped': '⚠️ {count, number} entri lagi tidak difahami.',
  'farms.error.noItems': 'Saya tidak menemui item dalam “{text}”. Namakan hasil ladang itu: `iron ingot, bamboo`.',
  'farms.error.tooManyFarms':
    'Saya menyimpan sehingga {limit, number} ladang bagi seorang ahli atau pelayan. Kosongkan ruang dengan `/farms remove`.',
  'farms.error.tooManyHabits':
    'Saya mengingati sehingga {limit, number} pilihan anda. Kosongkan ruang melalui `/farms`.',
  'stock.max.noStock':
    '`max` bermaksud sebanyak yang stok anda mampu, jadi nyatakan stok anda: `have:200 iron ingots, 64 chests`.',
  'stock.max.oneItem': '`max` hanya untuk satu item, tetapi “{text}” mengandungi beberapa.',
  'stock.max.unsupplied':
    'Tiada apa-apa dalam `have` yang menjadi bahan {item}, jadi tiada hadnya. Berikan jumlah, atau nyatakan sebahagian bahannya.',
  'stock.max.reuse': '♻️ Guna semula lebihan akan menghasilkan lebih banyak.',
  'stock.max.onlyReuse': 'Stok anda cukup untuk satu {item} hanya jika lebihan diguna semula. Tambah `reuse:true`.',
  'stock.max.none': 'Stok anda tidak cukup untuk satu {item}. Yang kurang: {items}.',
};
