import { findReports } from '../../../src/xterium/reports/report.js';

export const FIELD = { metal: 9000n, crystal: 3000n };
export const LOOT = 'He captures 70.000 Metal, 30.000 Crystal and 5.000 Deuterium';
export const EN = `The attackers losses: 16.000 units\n${LOOT}\nAt the coordinates are now: 9.000 Metal and 3.000 Crystaldebris.\nMoon Chance: 12 %`;

/** One battle, with 9,000 metal, 3,000 crystal and a chance of 12%, in each wording. */
export const REPORTS = {
  en: EN,
  ru: 'Атакующий получил 70.000 Металл, 30.000 Кристалл\nТеперь на этих пространственных координатах находится 9 000 металла и 3 000 кристалла.\nВероятность появления луны из обломков составила 12 %',
  de: 'Auf diesen Raumkoordinaten liegen nun 9.000 Metall und 3.000 Kristall.\nDie Chance einer Mondentstehung beträgt: 12 %',
  es: 'Un campo de escombros de 9.000 Metal y 3.000 Cristal flota\nLa probabilidad de que surja una luna de los escombros es de: 12 %',
  fr: "Coordonnees Champs de Debris 9.000 Métal et 3.000 Cristal\nProbabilité d'une Lune: 12 %",
  it: 'Coordinate detriti 9.000 Metallo e 3.000 Cristallo\nPossibilità di formazione della luna: 12 %',
  pt: 'Nestas coordenadas flutuam: 9.000 Metal e 3.000 Cristal\nA probabilidade de criação de lua devido aos destroços do combate é de 12 %',
  tr: 'Şu an bu alan koordinatlarında bulunan: 9.000 Metal ve 3.000 Kristal.\nBir Ayin ortaya Cikma sansi: %12',
  pl: 'Pole zniszczeń 9.000 Metal i 3.000 Kryształ\nSzansa na księżyc: 12 %',
  zh: '攻击方损失：16.000\n当前坐标的空间中现在有：9.000 金属 和 3.000 晶体\n形成月球的概率为: 12 %',
  ogame:
    'At these space coordinates now float 9,000 metal, 3,000 crystal and 500 deuterium.\nThe chance for a moon to be created is 12 %',
  'ogame fr':
    "Un champ de débris contenant 9000 unités de métal et 3000 unités de cristal\nLa probabilité de création d'une lune est de 12 %",
  'ogame es':
    'Captura 70.000 Metal, 30.000 Cristal y 5.000 Deuterio.\nEl defensor ha perdido un total de 24.000 unidades.\nEn estas coordenadas flotan ahora 9.000 unidades de metal y 3.000 unidades de cristal.\nLa probabilidad de que se cree una luna es del 12 %',
  'ogame it':
    'Cattura: 70.000 Metallo, 30.000 Cristallo e 5.000 Deuterio.\nIl difensore ha perso un totale di 24.000 Unità.\nFluttua ora a queste coordinate spaziali 9.000 Metallo e 3.000 Cristallo.\nLa possibilità che si formi una luna dai detriti è 12%.',
  'ogame nl':
    'Op deze coördinaten in de ruimte zweven nu 9.000 Metaal en 3.000 Kristal.\nDe kans dat een maan ontstaat uit het puin is 12 %',
  'converter es':
    'Botín: 70.000 Metal, 30.000 Cristal\nEscombros (1 Recicladores)\nMetal: 9.000\nCristal: 3.000\nProbabilidad de luna: 12%.\nRenta con escombros: 88.000\nRenta sin escombros: 76.000',
  'converter fr':
    'Pillage : 70 000 Métal, 30 000 Cristal\nChamp de ruines : 9 000 de métal et 3 000 de cristal\nProbabilité de lune : 12 %\nGain avec CDR : 88 000',
  'converter it':
    'Bottino: M: 70.000 C: 30.000\nDetriti generati: M: 9.000 C: 3.000\nProbabilità di luna: 12%\nProfitto con detriti: 88.000',
  'converter en':
    'At these space coordinates now float 9.000 metal and 3.000 crystal.\nThe chance for a moon to be created from the debris was 12%.\nSummary attacker\nMetal: 70.000\nCrystal: 30.000\nDebris harvested by the attacker: 5.000 metal and 1.000 crystal',
  'ogame detail':
    'Total loot: 100.000\nDebris (new): 12.500 (9.000 metal, 3.000 crystal, 500 deuterium)\nDebris fields (left): 4.000\nMoon Chance: 12%',
  cells: 'Loot\tMetal\t70.000\tCrystal\t30.000\nDebris\tMetal\t9.000\tCrystal\t3.000\nMoon chance\t12%',
  indonesian: 'Jarahan: 70rb logam dan 30rb kristal\nPuing: 9rb logam dan 3rb kristal\nPeluang bulan: 12%',
  summary:
    'Losses\nAttacker:\u00a016.000\nProfit\nMetal:\u00a070.000 Crystal:\u00a030.000\nRubblefield\nMetal:\u00a09.000\nCrystal:\u00a03.000\nMoon Chance: 12%',
  'summary ru':
    'Поле обломков\nМеталл: 9.000 Кристалл: 3.000\nДобыча\nМеталл: 70.000 Кристалл: 30.000\nШанс появления луны составил 12 %',
  table: 'Debris\tMoonchance\n9.000\t12%\n3.000\n= 12.000\n102 Recycler(s)',
  'table ru': 'Обломки Шанс Луны\n9K 12%\n3K\n= 12K\n1',
  'table with spaces': 'Debris\tMoonchance\n9 000\t12%\n3 000\n= 12 000\n1 Recycler(s)',
  'table in short forms': 'Debris\tMoonchance\n9 K\t12%\n3 K\n= 12 K',
  'label last': '9k metal and 3k crystal debris\nMoon chance: 12%',
  'total first': 'Debris: 12.000\nMetal 9.000\nCrystal 3.000\nMoon chance 12%',
  web: `<p>${LOOT}</p>At the coordinates are now: <b>9.000</b>&nbsp;Metal and [color=red]3.000[/color] Crystal<br>Moon Chance: 12 %`,
};

/** The attack, or the first battle. */
export const findReport = (text: string) => [findReports(text)].flat()[0];
