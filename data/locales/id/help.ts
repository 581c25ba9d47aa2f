import type { help as english } from '../en/help.js';

export const help: Record<keyof typeof english, string> = {
  'help.description': 'Daftar perintah, masing-masing dengan contoh',
  'help.title': 'Yang bisa dilakukan Quartermaster',
  'help.messageCommand': 'Tahan atau klik kanan pesan, lalu Aplikasi',
  'help.privacy':
    'Privasi: saya menyimpan rencana dan apa yang Anda simpan, dan tidak pernah membaca obrolan. /forget menghapus semuanya.',
  'help.topic.minecraft': '⛏️ Minecraft: apa yang dikumpulkan',
  'help.topic.xterium': '🌙 Xterium: bulan, tempur, bonus',
  'help.topic.settings': '⚙️ Pengaturan dan data Anda',
  'help.onMessage': 'Pada pesan: {names}',
  'help.hideGame': 'Hanya main satu gim di sini? Sembunyikan perintah gim lain di Pengaturan Server → Integrasi.',
  'help.managersOnly': '🔒 Perlu Kelola Server',
  'help.pick': 'Rincian perintah…',
  'help.back': 'Semua perintah',
};
