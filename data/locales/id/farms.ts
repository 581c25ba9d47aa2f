import type { farms as english } from '../en/farms.js';

export const farms: Record<keyof typeof english, string> = {
  'farms.description': 'Catat hasil ladang Anda agar rencana berhenti di situ; lihat pilihan yang diingat',
  'farms.option.add': 'Item dari ladang Anda: batangan besi, bambu',
  'farms.option.remove': 'Ladang atau pilihan yang diingat untuk dihapus, menurut item',
  'farms.option.server': 'Ubah ladang seluruh server (perlu izin Kelola Server)',
  'farms.title': 'Ladang dan pilihan yang diingat',
  'farms.none':
    'Belum ada ladang. Setelah `/farms add:iron ingots, bamboo`, rencana berhenti di batangan besi dan membuat tongkat dari bambu.',
  'farms.own': 'Ladang Anda',
  'farms.server': 'Ladang server ini',
  'farms.habits': 'Pilihan yang diingat',
  'farms.habit.gather': 'Kumpulkan saja',
  'farms.habit.recipe': '{station}, dari {items}',
  'farms.habit.unknown': 'Resep yang tidak ada di {version}',
  'farms.footer': 'Ini berlaku untuk rencana baru. Angka rencana lama tidak berubah.',
  'farms.dropHabit': 'Lupakan satu pilihan…',
  'farms.clearHabits': 'Lupakan semua pilihan',
  'farms.added': 'Ditambahkan: {items}',
  'farms.removed': 'Dihapus: {items}',
  'farms.absent': '⚠️ Tidak ada di daftar yang Anda ubah: {items}. Ladang server dihapus dengan `server:true`.',
  'farms.moreSkipped': '⚠️ {count, number} entri lain tidak dipahami.',
  'farms.error.noItems': 'Saya tidak menemukan item dalam “{text}”. Sebutkan hasil ladangnya: `batangan besi, bambu`.',
  'farms.error.tooManyFarms':
    'Saya menyimpan hingga {limit, number} ladang untuk satu anggota atau server. Kosongkan tempat dengan `/farms remove`.',
  'farms.error.tooManyHabits': 'Saya mengingat hingga {limit, number} pilihan Anda. Kosongkan tempat lewat `/farms`.',
  'stock.max.noStock':
    '`max` berarti sebanyak yang stok Anda cukupi, jadi sebutkan stok Anda: `have:200 iron ingots, 64 chests`.',
  'stock.max.oneItem': '`max` hanya untuk satu item, sedangkan “{text}” berisi beberapa.',
  'stock.max.unsupplied':
    'Tidak ada isi `have` yang menjadi bahan {item}, jadi tidak ada batasnya. Berikan jumlah, atau sebutkan sebagian bahannya.',
  'stock.max.reuse': '♻️ Memakai sisa akan menghasilkan lebih banyak.',
  'stock.max.onlyReuse': 'Stok Anda cukup untuk satu {item} hanya jika sisa dipakai. Tambahkan `reuse:true`.',
  'stock.max.none': 'Stok Anda tidak cukup untuk satu {item}. Yang kurang: {items}.',
};
