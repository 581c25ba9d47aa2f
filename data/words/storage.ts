/** What stands in `have` for all that is stored: in English, Indonesian, Malay and Russian. */
export const storageWords = ['storage', 'penyimpanan', 'gudang', 'stor', 'storan', 'simpanan', 'склад', 'хранилище'];
