import type { common as english } from '../en/common.js';

export const common: Record<keyof typeof english, string> = {
  'error.unexpected':
    'Terjadi kesalahan di pihak saya. Perubahan mungkin sudah tersimpan, jadi periksa dulu sebelum mencoba lagi.',
  'error.database':
    'Basis data saya tidak terjangkau, jadi tidak ada yang dibaca atau disimpan. Coba lagi semenit lagi.',
  'error.option': '“{value}” bukan nilai yang diterima **{option}**.',
  'error.unknownCommand': 'Saya tidak punya perintah itu. Lihat daftarnya di `/help`.',
  'error.staleControl': 'Tombol atau menu itu tidak berlaku lagi. Jalankan perintahnya lagi.',
  'error.serverOnly': 'Itu hanya bisa dipakai di server.',
  'error.managerOnly': 'Itu memerlukan izin Kelola Server (Manage Server).',
  'error.fileTooLarge': '“{name}” lebih besar dari {mebibytes, number} MiB, batas yang saya baca.',
  'error.download': 'Saya tidak bisa mengunduh “{name}” dari Discord. Silakan unggah lagi.',
  'error.slowDown': 'Terlalu banyak permintaan sekaligus. Tunggu semenit.',

  'warning.noSettings': 'Basis data saya tidak terjangkau, jadi ini memakai pengaturan bawaan, bukan yang tersimpan.',
  'warning.noDraft': 'Basis data saya tidak terjangkau, jadi ketikan Anda tidak disimpan.',

  'form.edit': 'Perbaiki',
  'option.private': 'Tampilkan balasan hanya untuk Anda',
  'settings.description': 'Lihat dan ubah pengaturan server ini',

  'language.description': 'Pilih bahasa balasan saya',
  'language.option.language': 'Bahasa untuk balasan',
  'language.option.server': 'Atur untuk seluruh server (perlu Kelola Server)',
  'language.name.auto': 'Otomatis',
  'language.name.en': 'English',
  'language.name.id': 'Bahasa Indonesia',
  'language.name.ms': 'Bahasa Melayu',
  'language.name.ru': 'Русский',
  'language.set.own': 'Saya akan membalas Anda dalam **{name}**.',
  'language.set.server': 'Bahasa server ini sekarang **{name}**. Pilihan tiap anggota tetap didahulukan.',
  'language.auto.own': 'Saya akan mengikuti bahasa server, atau bahasa Discord Anda.',
  'language.auto.server': 'Saya akan mengikuti pilihan tiap anggota, atau bahasa Discord mereka.',
  'form.corrected': 'Selesai: pesan di atas sudah diperbarui.',
  'card.page': 'Halaman {page, number}/{pages, number}',
  'card.more': '…dan {count, number} lagi',
};
