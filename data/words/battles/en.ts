import type { BattleWords } from './types.js';

export const en: BattleWords = {
  debrisSentence: 'At the coordinates are now, At these … coordinates … float*',
  debris:
    'debris, debris field*, debris coords, debris coordinates, rubblefield, rubble, DF, ' +
    'float* at these … coordinates',
  noDebris: 'no debris, zero debris, debris none, debris: none',
  loot: 'loot, plunder, booty, haul, profit*, gain*',
  looted: 'looted, stole*, steals, captur*, plundered, raided, took, taken',
  attackerLosses: 'attacker, attackers losses, attacker losses, attacker lost, attacker has lost',
  otherLabel:
    'resources, cargo, loss, losses, attackers, defender*, cost*, need*, want*, old, previous, existing, ' +
    'remaining, debris … (left), debris … (remaining)',
  otherVerb: 'lost, spent, harvested, recycled, collect*, mined',

  moonChance:
    'moon chance, moon probability, moon creation chance, chance of a moon, chance of moon, ' +
    'chance of moon creation, probability of a moon, chance for a moon, chance for a moon to be created, ' +
    'chance for a moon to be created from the debris, chance for a moon to arise from the debris, ^moon:',
  destructionChance:
    'moon destruction chance, destroy* moon chance, probability of … moon destruction, ' +
    'chance of … moon destruction, chance to destroy the moon, chance of … destroying the moon, ' +
    'chance of the moon being destroyed, chance for the moon to be destroyed, ^moon destruction:',
  fleetChance:
    'self-destruction of the fleet, fleet destruction chance, fleet loss chance, death star* destruction chance, ' +
    'DS destruction chance, RIP destruction chance, chance to lose the fleet, chance of losing the fleet, ' +
    'chance of … death star* destruction, chance of the death star* being destroyed, ^fleet destruction:',
  chatChance: 'moon chance is',

  moonFormed:
    'moon formed, moon has formed, moon appeared, moon has appeared, moon appears, moon has been formed, ' +
    'moon has been created, moon was formed, moon was created, moon is formed, moon is created, moon created, ' +
    'moon given, moon was given, and … form a moon, and … form a lunar satellite',
  moonAttack: 'for a moon destruction, Report: Moon destruction',
  destroyed: 'entire moon was destroyed, tearing the satellite apart',
  survived: 'moon is not destroyed, not sufficiently weakened',
  blocked: 'blocked the moon destruction',
  fleetLost: 'took out the entire fleet, destroy your entire fleet',

  metal: 'metal, metals, met',
  crystal: 'crystal, crystals, crys, cry, cris, kris',
  deuterium: 'deuterium, deut, deuts',
  and: 'and, plus, as well as',
  filler:
    'field*, size, consist*, contain*, to recycle, is, was, were, are, has, of, in, at, to, from, for, the, a, ' +
    'this, battle, now, about, total*, unit*, worth, with, without, incl*, excl*, approx., approx*, around, ' +
    'roughly, ton, tons, x, new, newly, created, generated, formed, left, floating',
  counted: 'recycl*, ships, fleets, km, min, mins, minutes, hours, points, rounds, mil, mill, bil, tril, quadr*, q, s',
  hedge:
    'no, not, never, false, if, per, max*, cap, would, should, could, hope*, want*, need*, required, think, ' +
    'last, next, yesterday, please, usual*, only, exclud*, aside, destroy*, kill*, crash*',
  noMoon: 'no moon',
  profit: 'profit*, gain*',
  debrisTable: 'Debris Moonchance',

  joiner: 'and, with, plus, &',
  side: 'attacker, attackers, defender, defenders, the attacker, the attackers, the defender, the defenders, we, I',
  lost: 'losses, lost',
  waves: 'wave, waves',
  times: 'times',
  kilometres: 'km, kilometre, kilometres, kilometer, kilometers',
  level: 'level, lvl, lv, l',
  starOre: 'Star Ore, Stellar Ore, ore',
  valueUnits: 'units',
  spent: 'for fuel, as fuel, spent, used, lost',
  fuel: 'fuel',
  each: 'each, apiece',
  together: 'together, between them',
  nothing: 'none, nothing, nil, no losses, no loss, n/a',
  total: 'total, totals, in all, grand total, subtotal, sum, average',
  placeholder: 'collector, name, player, we, us, everyone, all, attacker, attackers',
  self: 'me, i, myself',
  reset: 'default, reset, none',

  // Those of related games, and players' short forms.
  units: {
    probe: 'espionage probe, probe, spy, ep',
    'light-fighter': 'lf, lite fighter',
    cruiser: 'cr, cru, crus',
    satellite: 'satellite, sat',
    'light-cargo': 'small cargo, sc',
    'heavy-cargo': 'large cargo, hc',
    'colony-ship': 'Colony Ship, Coloniser, colo, colony',
    recycler: 'rec, recy',
    'battle-recycler': 'mega recycler',
    collector: 'dm collector',
    'heavy-fighter': 'hf',
    battleship: 'bs',
    'battle-cruiser': 'bc',
    bomber: 'bomber',
    'star-fighter': 'sf',
    'death-star': 'Battle Fortress, rip, ds',
    oneill: 'Battleship Class O’Neill',
    launcher: 'Missile Launcher, launcher, rl, ml',
    'light-laser': 'Light Laser Turret, ll',
    'heavy-laser': 'Heavy Laser Turret, hl',
    ion: 'ion',
    gauss: 'gauss',
    plasma: 'plasma turret, plasma, pt',
    dora: 'dora',
    graviton: 'Gravitons Cannon',
    platform: 'Orbital Defense Platform',
    'small-dome': 'small dome, ssd',
    'large-dome': 'large dome, lsd',
    interceptor: 'anti-ballistic missile, abm',
    missile: 'ipm',
    'moon-base': 'lunar base',
    phalanx: 'sensor phalanx, lanx',
    teleport: 'jump gate, gate',
    'robot-factory': 'robotics factory, robotics',
    depot: 'depot',
  },
};
