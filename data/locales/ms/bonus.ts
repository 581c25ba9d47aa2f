import type { bonus as english } from '../en/bonus.js';

export const bonus: Record<keyof typeof english, string> = {
  'bonus.description': 'Gabungkan bonus Xterium dan lihat nilai setiap satu',
  'bonus.option.stat': 'Apa yang dipertingkat oleh bonus',
  'bonus.option.base': 'Nilai sebelum bonus; untuk sumber, setiap jam. Contohnya 12000 atau 1.5M',
  'bonus.option.research': 'Bonus kajian dalam peratus, contohnya 30, 12.5% atau 10 + 5',
  'bonus.option.senator': 'Bonus senator dalam peratus',
  'bonus.option.vip': 'Bonus VIP dalam peratus',
  'bonus.option.booster': 'Bonus pemecut dalam peratus',
  'bonus.option.skills': 'Kemahiran gabungan dalam peratus, selain yang disebut am oleh permainan',
  'bonus.option.faction': 'Bonus puak dalam peratus',
  'bonus.option.event': 'Bonus acara dalam peratus',
  'bonus.option.anomaly': 'Anomali planet dalam peratus, contohnya 15 atau -10',
  'bonus.option.ordinary': 'Kajian, senator, VIP dan seumpamanya sebagai satu jumlah, dalam peratus, contohnya 40',
  'bonus.option.general': 'Bonus am dalam peratus: ia mendarabkan bonus lain',
  'bonus.option.arsenal': 'Peningkatan arsenal dalam peratus, untuk pertempuran dan kelajuan sahaja',
  'bonus.option.arsenal_power': 'Berapa banyak peningkatan arsenal anda diperkukuh, dalam peratus',
  'bonus.option.save': 'Simpan angka ini untuk stat ini. Semua orang dalam pelayan ini boleh melihatnya',

  'bonus.stat.metal': 'Logam',
  'bonus.stat.crystal': 'Kristal',
  'bonus.stat.deuterium': 'Deuterium',
  'bonus.stat.energy': 'Tenaga',
  'bonus.stat.attack': 'Serangan',
  'bonus.stat.shields': 'Perisai',
  'bonus.stat.armour': 'Zirah',
  'bonus.stat.speed': 'Kelajuan',
  'bonus.stat.resources': 'Semua sumber',

  'bonus.name.base': 'Asas',
  'bonus.name.research': 'Kajian',
  'bonus.name.senator': 'Senator',
  'bonus.name.vip': 'VIP',
  'bonus.name.booster': 'Pemecut',
  'bonus.name.skills': 'Kemahiran',
  'bonus.name.faction': 'Puak',
  'bonus.name.event': 'Acara',
  'bonus.name.anomaly': 'Anomali',
  'bonus.name.ordinary': 'Biasa',
  'bonus.name.general': 'Am',
  'bonus.name.arsenal': 'Arsenal',
  'bonus.name.arsenal_power': 'Kekuatan arsenal',

  'bonus.rate': '{amount}/jam',
  'bonus.hourly': '**{amount}** sejam',
  'bonus.daily': '**{amount}** sehari',
  'bonus.result': 'Hasil **{amount}**',
  'bonus.multiplyingAdds': 'Jumlah mudah {sum}, pendaraban menambah {extra}',
  'bonus.multiplyingTakes': 'Jumlah mudah {sum}, pendaraban mengurangkan {extra}',
  'bonus.share': '{percent} daripada kenaikan',
  'bonus.onePercent': 'Tambahan 1% menaikkan jumlah',
  'bonus.best': '**{line}** · terbaik',
  'bonus.from.shared': 'Bonus gabungan yang disimpan',
  'bonus.from.own': 'Angka anda yang disimpan',
  'bonus.replaced': 'Menggantikan {bonus} daripada gabungan',
  'bonus.arsenalIgnored': '⚠️ Arsenal tidak dikira: ia hanya untuk pertempuran dan kelajuan.',
  'bonus.totalAndParts':
    '⚠️ Setiap sumber ditambah kepada `ordinary`. Jika sudah termasuk di dalamnya, ia dikira dua kali.',
  'bonus.powerAlone': '⚠️ Kekuatan arsenal tidak berkesan tanpa bonus arsenal.',
  'bonus.nothingGiven': 'Belum ada bonus. Tambahkan, contohnya `research:30 general:20`, atau gunakan butang di bawah.',

  'bonus.try': 'Cuba nilai lain',
  'bonus.try.change': 'Pendarab berubah **{percent}**',
  'bonus.try.same': 'Pendarab kekal sama',
  'bonus.try.hour': 'Sejam',
  'bonus.try.day': 'Sehari',
  'bonus.try.result': 'Hasil',
  'bonus.try.notSaved': 'Sebelum → selepas. Tidak disimpan.',

  'bonus.save.saved':
    'Disimpan. Semua orang dalam pelayan ini boleh melihat angka ini dalam /alliance show. /forget memadamkannya.',
  'bonus.save.cleared':
    'Kini tiada apa yang disimpan untuk anda: anda tiada nilai asas atau bonus sendiri untuk stat ini.',
  'bonus.save.full':
    'Satu pelayan menyimpan {limit, number} ahli bagi setiap stat. Pengurus boleh memberi ruang dengan /alliance remove.',
  'bonus.save.needsStat': 'Untuk menyimpan, pilih juga `stat`, contohnya `stat:metal`. Tiada apa yang disimpan.',
  'bonus.warning.full': 'Tidak disimpan: senarai ahli pelayan ini penuh.',
  'bonus.warning.serverOnly':
    'Tidak disimpan: simpanan hanya boleh dibuat dalam pelayan. Jalankan dalam pelayan gabungan anda.',
  'bonus.warning.notRead':
    'Pangkalan data saya tidak dapat dicapai, jadi bonus gabungan dan bonus simpanan anda tidak dikira.',
  'bonus.warning.notSaved': 'Tidak disimpan: pangkalan data saya tidak dapat dicapai. Cuba lagi seminit lagi.',

  'bonus.tooLarge': '“{text}” terlalu besar. Hadnya {limit, number}.',
  'bonus.tooFine': '“{text}” mempunyai lebih daripada {limit, number} tempat perpuluhan. Sila bundarkan.',
  'bonus.empty.ordinary':
    'Jumlah bonus biasa ialah {percent, number}%. Setiap kurungan mesti melebihi sifar, iaitu melebihi -100%.',
  'bonus.empty.general':
    'Bonus am ialah {percent, number}%. Setiap kurungan mesti melebihi sifar, iaitu melebihi -100%.',
  'bonus.empty.arsenal':
    'Arsenal bersama kekuatannya ialah {percent, number}%. Setiap kurungan mesti melebihi sifar, iaitu melebihi -100%.',
  'bonus.empty.arsenal_power':
    'Kekuatan arsenal ialah {percent, number}%. Setiap kurungan mesti melebihi sifar, iaitu melebihi -100%.',
  'bonus.empty.stored':
    'Dengan nilai yang disimpan, satu lapisan menjadi {percent, number}%. Setiap kurungan mesti melebihi sifar, iaitu melebihi -100%. Taip nilai untuk menggantikan yang disimpan: {stored}.',
};
