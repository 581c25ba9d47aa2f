import type { help as english } from '../en/help.js';

export const help: Record<keyof typeof english, string> = {
  'help.description': 'Senarai arahan, setiap satu dengan contoh',
  'help.title': 'Apa yang Quartermaster boleh buat',
  'help.messageCommand': 'Tekan lama atau klik kanan mesej, kemudian Apps',
  'help.privacy':
    'Privasi: saya menyimpan pelan dan apa yang anda simpan, dan tidak pernah membaca sembang. /forget memadam semuanya.',
  'help.topic.minecraft': '⛏️ Minecraft: apa yang perlu dikumpul',
  'help.topic.xterium': '🌙 Xterium: bulan, tempur, bonus',
  'help.topic.settings': '⚙️ Tetapan dan data anda',
  'help.onMessage': 'Pada mesej: {names}',
  'help.hideGame':
    'Main satu permainan sahaja di sini? Sembunyikan arahan yang satu lagi di Server Settings → Integrations.',
  'help.managersOnly': '🔒 Perlu Urus Pelayan',
  'help.pick': 'Butiran arahan…',
  'help.back': 'Semua arahan',
};
