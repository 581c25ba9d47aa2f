import { expect } from 'vitest';
import { defaultPreferences } from '../../../src/minecraft/plan/input.js';
import { blankPlan } from '../../../src/minecraft/plan/saved-plan.js';
import { linesOf } from '../../../src/minecraft/project/lines.js';
import { makingOf } from '../../../src/minecraft/project/making.js';
import { Project } from '../../../src/minecraft/project/project.js';
import { sharesOf } from '../../../src/minecraft/project/shares.js';
import { blankSnapshot, decidedPlan, snapshotSchema } from '../../../src/minecraft/project/snapshot.js';
import { book, counts, stacks } from '../plan/plans.js';

export const planOf = (rows, preferences = {}) =>
  decidedPlan(book, {
    ...blankPlan,
    game: '26.2',
    preferences: { ...defaultPreferences, ...preferences },
    list: { rows: stacks(rows), skipped: [], notes: [] },
  });

const SITE = { name: 'Site', isServers: true, revision: '' };

/** A project that is stored and read again after each event, as the bot's are. */
export class Ledger {
  entries = [];

  constructor(rows, preferences) {
    this.plan = planOf(rows, preferences);
    this.project = new Project(book, blankSnapshot(this.plan));
    this.add('lea', { kind: 'changed', plan: this.plan });
  }

  add(member, event) {
    const entry = { ...event, member, author: member, number: this.entries.length + 1, at: 0 };
    this.entries.push(entry);
    this.project.apply(entry);
    const [shown, stored] = [this.missing(), JSON.stringify(this.project.snapshot())];
    const read = () => new Project(book, snapshotSchema.parse(JSON.parse(stored)));
    expect(counts(read().remaining.lines().counts()), 'as it is read again').toEqual(shown);
    this.project = read();
    return this;
  }

  claim = (member, rows) => this.add(member, { kind: 'claimed', rows: stacks(rows) });
  deliver = (member, rows) => this.add(member, { kind: 'delivered', rows: stacks(rows) });
  follow = (rows) => this.add('lea', { kind: 'counted', rows: stacks(rows), place: SITE });
  scan = (rows) => this.add(null, { kind: 'scanned', rows: stacks(rows), place: SITE });

  make(member, rows) {
    const { short, ...making } = makingOf(this.project, stacks(rows));
    expect(short).toEqual([]);
    return this.add(member, { kind: 'made', rows: stacks(rows), ...making });
  }

  /** The project that the same events lead to with no snapshot on the way. */
  replayed() {
    const project = new Project(book, blankSnapshot(this.plan));
    for (const entry of this.entries) project.apply(entry);
    return project;
  }

  missing = () => counts(this.project.remaining.lines().counts());
  listed = () => counts(this.project.remaining.stock.lines().counts());
  held = () => counts(this.project.held.rows());
  claims = () => this.project.claims().map(({ member, count, item }) => `${member} ${count} ${item}`);
  free = () => Object.fromEntries(linesOf(this.project).map(({ item, free }) => [item, free]));
  shares = () => sharesOf(this.project, this.entries);
}
