import type { common as english } from '../en/common.js';

export const common: Record<keyof typeof english, string> = {
  'error.unexpected':
    'Berlaku ralat di pihak saya. Perubahan mungkin sudah disimpan, jadi semak dahulu sebelum mencuba lagi.',
  'error.database':
    'Pangkalan data saya tidak dapat dicapai, jadi tiada apa yang dibaca atau disimpan. Cuba lagi seminit lagi.',
  'error.option': '“{value}” bukan nilai yang diterima oleh **{option}**.',
  'error.unknownCommand': 'Saya tiada arahan itu. Lihat senarainya dalam `/help`.',
  'error.staleControl': 'Butang atau menu itu tidak berfungsi lagi. Jalankan arahan itu semula.',
  'error.serverOnly': 'Itu hanya boleh digunakan dalam pelayan.',
  'error.managerOnly': 'Itu memerlukan kebenaran Urus Pelayan (Manage Server).',
  'error.fileTooLarge': '“{name}” melebihi {mebibytes, number} MiB, had yang saya baca.',
  'error.download': 'Saya tidak dapat memuat turun “{name}” daripada Discord. Sila muat naik semula.',
  'error.slowDown': 'Terlalu banyak permintaan serentak. Sila tunggu seminit.',

  'warning.noSettings':
    'Pangkalan data saya tidak dapat dicapai, jadi ini menggunakan tetapan lalai, bukan yang disimpan.',
  'warning.noDraft': 'Pangkalan data saya tidak dapat dicapai, jadi apa yang anda taip tidak disimpan.',

  'form.edit': 'Betulkan',
  'option.private': 'Tunjukkan balasan kepada anda sahaja',
  'settings.description': 'Lihat dan ubah tetapan pelayan ini',

  'language.description': 'Pilih bahasa balasan saya',
  'language.option.language': 'Bahasa untuk balasan',
  'language.option.server': 'Tetapkan untuk seluruh pelayan (perlu Urus Pelayan)',
  'language.name.auto': 'Automatik',
  'language.name.en': 'English',
  'language.name.id': 'Bahasa Indonesia',
  'language.name.ms': 'Bahasa Melayu',
  'language.name.ru': 'Русский',
  'language.set.own': 'Saya akan membalas anda dalam **{name}**.',
  'language.set.server': 'Bahasa pelayan ini kini **{name}**. Pilihan setiap ahli tetap didahulukan.',
  'language.auto.own': 'Saya akan mengikut bahasa pelayan, atau bahasa Discord anda.',
  'language.auto.server': 'Saya akan mengikut pilihan setiap ahli, atau bahasa Discord mereka.',
  'form.corrected': 'Selesai: mesej di atas telah dikemas kini.',
  'card.page': 'Halaman {page, number}/{pages, number}',
  'card.more': '…dan {count, number} lagi',
};
