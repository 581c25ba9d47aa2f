import type { BattleWords } from './types.js';

export const tr: BattleWords = {
  debrisSentence: 'Şu an bu alan koordinatlarında bulunan',
  debris: 'harabe alanı, enkaz, enkaz alanı',
  loot: 'ele geçiriliyor, ganimet',
  attackerLosses: 'saldıran, saldıran taraf toplam',
  otherLabel: 'kayıplar, savunan, savunan taraf toplam',

  moonChance: 'ayın ortaya çıkma şansı, ay oluşma şansı, ay şansı',
  destructionChance: 'ayın yok olma yüzdesi, ayın yok olma şansı',
  fleetChance: 'filonun imha olma yüzdesi, filonun yok olma şansı',

  moonFormed: 'bir uydu oluşturuyor*',
  moonAttack: 'Ay Yoketme Savaşında, Ay Yoketme Raporu',
  destroyed: 'binalar yok ediliyor ve filon',
  survived: 'Ay Yok etme Başarısızlıkla',
  blocked: 'savunma filosu tarafından yok edildiler',
  fleetLost: 'filonu milyonlarca parçalara ayırıyor',
  deuterium: 'döteryum',
  and: 've',
  filler: 'ünite, birim',
  counted: 'milyon',
};
