/** The locales for which the game's code is not the language twice (`de_de`) or the locale itself (`pt_br`). */
export const oddLanguageCodes = new Map([
  ['cs', 'cs_cz'],
  ['da', 'da_dk'],
  ['el', 'el_gr'],
  ['es-419', 'es_mx'],
  ['hi', 'hi_in'],
  ['ja', 'ja_jp'],
  ['ko', 'ko_kr'],
  ['ms', 'ms_my'],
  ['uk', 'uk_ua'],
  ['vi', 'vi_vn'],
]);
