import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { useJourney } from '../support/journey.js';
import { commands, newServer, withDatabase } from './bonus-support.js';

const journey = useJourney({ commands });
const METAL = { stat: 'metal', base: '1,000', research: '30', senator: '10', general: '20' };

describe('the calculation', () => {
  test('shows the result, the layers, the shares and the next percent', async () => {
    const reply = await journey.member().run('bonus', METAL);
    expect(reply.private).toBe(false);
    expect(reply.text.split('\n')).toEqual([
      'Metal: ×1.68 (+68%)',
      '**1,680** an hour',
      '**40,320** a day',
      'Base 1,000/h',
      'Plain sum 60%, multiplying adds 8%',
      'Ordinary ×1.4',
      'Research +30% · 44% of the gain',
      'Senator +10% · 15% of the gain',
      'General ×1.2',
      '+20% · 41% of the gain',
      'One more 1% adds to the total',
      'Ordinary +1.2% (+12/h)',
      '**General +1.4% (+14/h)** · best',
    ]);
  });

  test('calls the ordinary percent best when the general sum is larger, and neither when they are equal', async () => {
    const ann = journey.member();
    expect((await ann.run('bonus', { research: '10', general: '50' })).text).toContain('**Ordinary +1.5%** · best');
    expect((await ann.run('bonus', { research: '10', general: '10' })).text).not.toContain('best');
  });

  test('energy is not by the hour, and says why it has no arsenal', async () => {
    const { text } = await journey.member().run('bonus', { ...METAL, stat: 'energy', arsenal: '10' });
    expect(text).toContain('Result **1,680**');
    expect(text).toContain('only on combat and speed');
    expect(text).not.toMatch(/hour|\/h/);
  });

  test('speaks Indonesian with its own numbers', async () => {
    const { text } = await journey.member({ locale: 'id' }).run('bonus', METAL);
    expect(text).toContain('Logam: ×1,68');
    expect(text).toContain('**40.320** per hari');
  });

  test.each([
    [{ research: 'high' }, '“high”'],
    [{ research: '10', anomaly: '-110' }, 'add up to -100%'],
    [{ research: '10', save: true }, '`stat`'],
  ])('%o is refused privately', async (options, cause) => {
    expect(await journey.member().run('bonus', options)).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
  });
});

describe('trying other values', () => {
  test('the form is prefilled after a restart, and the answer shows before and after', async () => {
    const first = await journey.member().run('bonus', { ...METAL, vip: '0.1250' });
    await journey.restart();
    const form = await first.click('Try');
    expect(form.modal?.components.map((label) => label.component.value ?? '')).toEqual([
      '1000',
      '40.1250',
      '20',
      '',
      '',
    ]);
    const second = await form.submit({ ordinary: '40', general: '20 + 10' });
    expect(second).toMatchObject({ title: 'Metal: ×1.682 → ×1.82', message: { id: first.message?.id } });
    expect(second.text).toContain('1,682 → **1,820** (+138.5)');
    const third = await (await second.click('Try')).submit({ base: '', general: '', arsenal: '5' });
    expect(third.title).toBe('Metal: ×1.82 → ×1.4');
    expect(third.text).toContain('Arsenal not applied');
  });

  test('another member gets a private copy', async () => {
    const first = await journey.member().run('bonus', METAL);
    const copy = await (await first.click('Try', { by: journey.member() })).submit({ general: '0' });
    expect(copy).toMatchObject({ private: true, title: 'Metal: ×1.68 → ×1.4' });
    expect(copy.message?.id).not.toBe(first.message?.id);
  });

  test('a refused value can be corrected without retyping the others', async () => {
    const form = await (await journey.member().run('bonus', METAL)).click('Try');
    const refused = await form.submit({ ordinary: '100', general: 'lots' });
    expect(refused.text).toContain('“lots”');
    await (await refused.click('Correct')).submit({ general: '50' });
    expect((await refused.next()).title).toBe('Metal: ×1.68 → ×3');
  });
});

describe('saving', () => {
  test('is recalled for that stat, member and server only', async () => {
    const { ann, bob } = newServer(journey);
    expect((await ann.run('bonus', { ...METAL, save: true })).text).toContain('Everyone in this server can see');
    expect((await ann.run('bonus', { stat: 'metal' })).text).toContain('**1,680** an hour');
    const elsewhere = newServer(journey).member({ id: ann.user.id });
    for (const [who, stat] of [
      [ann, { stat: 'crystal' }],
      [ann, {}],
      [bob, { stat: 'metal' }],
      [elsewhere, { stat: 'metal' }],
    ]) {
      expect((await who.run('bonus', stat)).title).toContain('×1 (+0%)');
    }
  });

  test('changes only what is typed with it, and 0 removes a value', async () => {
    const { ann } = newServer(journey);
    await ann.run('bonus', { ...METAL, save: true });
    await ann.run('bonus', { stat: 'metal', research: '500' });
    await ann.run('bonus', { stat: 'metal', senator: '0', arsenal: '50', save: true });
    const recalled = await ann.run('bonus', { stat: 'metal' });
    expect(recalled.title).toContain('×1.56 ');
    expect(recalled.text).not.toMatch(/Senator|Arsenal/);
    const cleared = await ann.run('bonus', { stat: 'metal', base: '0', research: '0', general: '0', save: true });
    expect(cleared.text).toContain('Nothing is saved for you now');
    expect((await ann.run('alliance show')).text).toContain('0 members');
  });

  test('never freezes the alliance’s values into a member’s', async () => {
    const { manager, ann, bob } = newServer(journey);
    await manager.run('alliance bonus', { stat: 'metal', general: '20' });
    await ann.run('bonus', { stat: 'metal', research: '40', save: true });
    await bob.run('bonus', { stat: 'metal', research: '40', general: '0', save: true });
    expect((await manager.run('alliance bonus', { stat: 'metal', general: '50' })).text).toContain(bob.user.id);
    expect((await ann.run('bonus', { stat: 'metal' })).title).toContain('×2.1 ');
    const overridden = await bob.run('bonus', { stat: 'metal' });
    expect(overridden.title).toContain('×1.4 ');
    expect(overridden.text).toContain('Replaces the alliance’s General +50%');
  });

  test('two saves at once both count', async () => {
    const { ann } = newServer(journey);
    await Promise.all(
      ['vip', 'event'].map((source) => ann.run('bonus', { stat: 'speed', [source]: '10', save: true })),
    );
    expect((await ann.run('bonus', { stat: 'speed' })).title).toContain('×1.2 ');
  });

  test('in a DM it calculates, and says that it did not save', async () => {
    const { text } = await journey.member({ guildId: null }).run('bonus', { ...METAL, save: true });
    expect(text).toMatch(/Not saved: saving works only in a server.*×1\.68/s);
  });

  test('with the database locked it calculates, and says that it did not save', async () => {
    await withDatabase(journey, async (database) => {
      database.exec('begin immediate');
      const { text } = await newServer(journey).ann.run('bonus', { ...METAL, save: true });
      expect(text).toMatch(/Not saved.*×1\.68/s);
      expect(text).not.toContain('Saved.');
    });
  });

  test('when the stored values cannot be read it says that they are left out', async () => {
    await withDatabase(journey, async (database) => {
      const statements = Object.getPrototypeOf(database.prepare('select 1'));
      const { all } = statements;
      const badDisk = vi.spyOn(statements, 'all').mockImplementation(function (parameters) {
        if (this.source.includes('member_bonuses')) throw new Sqlite.SqliteError('disk I/O error', 'SQLITE_IOERR');
        return all.call(this, parameters);
      });
      const { text } = await newServer(journey).ann.run('bonus', { ...METAL, save: true });
      badDisk.mockRestore();
      expect(text).toMatch(/leaves out the alliance’s bonuses.*Not saved.*×1\.68/s);
    });
  });
});

test('an ordinary total beside its parts gets a warning', async () => {
  const { title, text } = await journey.member().run('bonus', { ordinary: '40', research: '30' });
  expect([title, text]).toEqual([expect.stringContaining('×1.7'), expect.stringContaining('count twice')]);
});
