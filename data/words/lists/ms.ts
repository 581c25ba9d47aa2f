import type { ListWords } from './en.js';

/** Beside those that Malay shares with Indonesian. */
export const ms: ListWords = {
  words: {
    stack: 'timbun, timbunan, tindanan, susun, susunan',
    quarter: 'suku',
    about: 'lebih kurang, sekurang-kurangnya',
    theRest: 'baki, bakinya',
    example: 'contohnya',
    stage: 'peringkat, tingkat, bahagian',
    buildingPart: 'bumbung, siling, tingkap, hiasan',
    subtotal: 'subjumlah, jumlah kecil',
    grandTotal: 'jumlah besar',
    withdrawn: 'keluarkan, dikeluarkan, digunakan',
    summary: 'kesemuanya',
    headingFiller: 'senarai',
    amountColumn: 'kuantiti, bilangan',
    restColumn: 'baki',
    storage: 'stor, storan, simpanan',
    fuel: 'bahan api',
    remove: 'padam, kurangkan',
    swap: 'gantikan, tukarkan, guna',
    becomes: 'kepada',
    potion: 'posyen',
    minutes: 'minit',
    seconds: 'saat',
  },

  numbers: { 8: 'lapan', 12: 'sedozen', 18: 'lapan belas', 80: 'lapan puluh' },
  contractions: { setimbun: '1 timbun', setindanan: '1 tindanan' },

  generalWords: { oak_log: 'balak' },
  usualMeanings: { iron_shovel: 'penyodok' },
};
