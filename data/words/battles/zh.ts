import type { BattleWords } from './types.js';

export const zh: BattleWords = {
  debrisSentence: '当前坐标的空间中现在有',
  debris: '空间碎片, 残骸, 废墟',
  looted: '俘获了',
  attackerLosses: '攻击方损失, 攻击方',
  otherLabel: '防御方损失, 防御方, 损失',

  moonChance: '形成月球的概率, 产生月球的概率',
  destructionChance: '月球被摧毁的概率',
  fleetChance: '舰队自毁的概率',

  moonFormed: '产生了一颗由轨道碎片构成的卫星',
  moonAttack: '报告：月球已被摧毁',
  destroyed: '月球被完全摧毁',
  survived: '月球没有被摧毁',
  blocked: '阻止了摧毁月球',
  fleetLost: '冲击波及了整个舰队',

  metal: '金属',
  crystal: '晶体, 水晶',
  deuterium: '重氢',
  and: '和, 与, 而且, 并且, 以及',
  filler: '为, 单位',
  counted: '千, 万, 亿',
};
