import type { bonus as english } from '../en/bonus.js';

export const bonus: Record<keyof typeof english, string> = {
  'bonus.description': 'Gabungkan bonus Xterium dan lihat nilai masing-masing',
  'bonus.option.stat': 'Apa yang ditingkatkan oleh bonus',
  'bonus.option.base': 'Nilai sebelum bonus; untuk sumber daya, per jam. Misalnya 12000 atau 1,5jt',
  'bonus.option.research': 'Bonus riset dalam persen, misalnya 12,5% atau 10 + 5',
  'bonus.option.senator': 'Bonus senator dalam persen',
  'bonus.option.vip': 'Bonus VIP dalam persen',
  'bonus.option.booster': 'Bonus booster dalam persen',
  'bonus.option.skills': 'Keahlian aliansi dalam persen, selain yang disebut umum oleh game',
  'bonus.option.faction': 'Bonus faksi dalam persen',
  'bonus.option.event': 'Bonus event dalam persen',
  'bonus.option.anomaly': 'Anomali planet dalam persen, misalnya 15 atau -10',
  'bonus.option.ordinary': 'Riset, senator, VIP dan sejenisnya sebagai satu total, dalam persen, misalnya 40',
  'bonus.option.general': 'Bonus umum dalam persen: mengalikan bonus lainnya',
  'bonus.option.arsenal': 'Peningkatan arsenal dalam persen, hanya untuk pertempuran dan kecepatan',
  'bonus.option.arsenal_power': 'Seberapa besar peningkatan arsenal Anda diperkuat, dalam persen',
  'bonus.option.save': 'Simpan angka ini untuk stat ini. Semua orang di server ini bisa melihatnya',

  'bonus.stat.metal': 'Logam',
  'bonus.stat.crystal': 'Kristal',
  'bonus.stat.deuterium': 'Deuterium',
  'bonus.stat.energy': 'Energi',
  'bonus.stat.attack': 'Serangan',
  'bonus.stat.shields': 'Perisai',
  'bonus.stat.armour': 'Zirah',
  'bonus.stat.speed': 'Kecepatan',
  'bonus.stat.resources': 'Semua sumber daya',

  'bonus.name.base': 'Dasar',
  'bonus.name.research': 'Riset',
  'bonus.name.senator': 'Senator',
  'bonus.name.vip': 'VIP',
  'bonus.name.booster': 'Booster',
  'bonus.name.skills': 'Keahlian',
  'bonus.name.faction': 'Faksi',
  'bonus.name.event': 'Event',
  'bonus.name.anomaly': 'Anomali',
  'bonus.name.ordinary': 'Biasa',
  'bonus.name.general': 'Umum',
  'bonus.name.arsenal': 'Arsenal',
  'bonus.name.arsenal_power': 'Kekuatan arsenal',

  'bonus.rate': '{amount}/jam',
  'bonus.hourly': '**{amount}** per jam',
  'bonus.daily': '**{amount}** per hari',
  'bonus.result': 'Hasil **{amount}**',
  'bonus.multiplyingAdds': 'Jika dijumlah {sum}, perkalian menambah {extra}',
  'bonus.multiplyingTakes': 'Jika dijumlah {sum}, perkalian mengurangi {extra}',
  'bonus.share': '{percent} dari kenaikan',
  'bonus.onePercent': 'Tambahan 1% menaikkan total',
  'bonus.best': '**{line}** · terbaik',
  'bonus.from.shared': 'Bonus aliansi yang tersimpan',
  'bonus.from.own': 'Angka Anda yang tersimpan',
  'bonus.replaced': 'Menggantikan {bonus} dari aliansi',
  'bonus.arsenalIgnored': '⚠️ Arsenal tidak dihitung: hanya berlaku untuk pertempuran dan kecepatan.',
  'bonus.totalAndParts': '⚠️ Tiap sumber ditambahkan ke `ordinary`. Jika sudah termasuk di dalamnya, hitungannya ganda.',
  'bonus.powerAlone': '⚠️ Kekuatan arsenal tidak berpengaruh tanpa bonus arsenal.',
  'bonus.nothingGiven': 'Belum ada bonus. Tambahkan, misalnya `research:30 general:20`, atau pakai tombol di bawah.',

  'bonus.try': 'Coba nilai lain',
  'bonus.try.change': 'Pengali berubah **{percent}**',
  'bonus.try.same': 'Pengali tetap sama',
  'bonus.try.hour': 'Per jam',
  'bonus.try.day': 'Per hari',
  'bonus.try.result': 'Hasil',
  'bonus.try.notSaved': 'Sebelum → sesudah. Tidak disimpan.',

  'bonus.save.saved':
    'Tersimpan. Semua orang di server ini bisa melihat angka ini di /alliance show. /forget menghapusnya.',
  'bonus.save.cleared':
    'Kini tidak ada yang tersimpan untuk Anda: Anda tidak punya nilai dasar atau bonus sendiri untuk stat ini.',
  'bonus.save.full':
    'Satu server menyimpan {limit, number} anggota per stat. Pengelola bisa memberi ruang dengan /alliance remove.',
  'bonus.save.needsStat': 'Untuk menyimpan, pilih juga `stat`, misalnya `stat:metal`. Belum ada yang disimpan.',
  'bonus.warning.full': 'Tidak disimpan: daftar anggota server ini penuh.',
  'bonus.warning.serverOnly': 'Tidak disimpan: menyimpan hanya bisa di server. Jalankan di server aliansi Anda.',
  'bonus.warning.notRead':
    'Basis data saya tidak terjangkau, jadi bonus aliansi dan bonus tersimpan Anda tidak ikut dihitung.',
  'bonus.warning.notSaved': 'Tidak disimpan: basis data saya tidak terjangkau. Coba lagi semenit lagi.',

  'bonus.tooLarge': '“{text}” terlalu besar. Batasnya {limit, number}.',
  'bonus.tooFine': '“{text}” punya lebih dari {limit, number} angka desimal. Bulatkan dulu.',
  'bonus.empty.ordinary':
    'Jumlah bonus biasa adalah {percent, number}%. Tiap kurung harus di atas nol, jadi di atas -100%.',
  'bonus.empty.general': 'Bonus umum adalah {percent, number}%. Tiap kurung harus di atas nol, jadi di atas -100%.',
  'bonus.empty.arsenal':
    'Arsenal beserta kekuatannya adalah {percent, number}%. Tiap kurung harus di atas nol, jadi di atas -100%.',
  'bonus.empty.arsenal_power':
    'Kekuatan arsenal adalah {percent, number}%. Tiap kurung harus di atas nol, jadi di atas -100%.',
  'bonus.empty.stored':
    'Dengan nilai tersimpan, satu lapisan menjadi {percent, number}%. Tiap kurung harus di atas nol, jadi di atas -100%. Ketik nilai untuk mengganti yang tersimpan: {stored}.',
};
