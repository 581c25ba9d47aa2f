import { type AttackInput, readAttack } from '../../../src/xterium/moon/attack.js';
import { type BattleInput, readBattle } from '../../../src/xterium/moon/battle.js';
import { moonChance } from '../../../src/xterium/moon/chance.js';
import { destruction } from '../../../src/xterium/moon/destruction.js';
import { readReport } from '../../../src/xterium/moon/pasted-battle.js';
import { questionIn } from '../../../src/xterium/question.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { applyChanges, type ChangesInput } from '../../../src/xterium/universe-changes.js';

export const universeWith = (changes: ChangesInput) => applyChanges(defaultUniverse, changes);

export const fight = (input: BattleInput, universe = defaultUniverse) =>
  moonChance(readBattle(input.report ? readReport(input.report) : input), universe);

export const strike = (input: Partial<AttackInput>, universe = defaultUniverse) =>
  destruction(
    readAttack({ diameter: '8100', deathstars: input.attackers ? undefined : '9', waves: 1, ...input }),
    universe,
  );

/** What a reader gives, or the question that it asks. */
export function orQuestion(read: () => unknown) {
  try {
    return read();
  } catch (error) {
    return questionIn(error, {});
  }
}
