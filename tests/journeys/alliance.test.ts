import { describe, expect, test } from 'vitest';
import { useJourney } from '../support/journey.js';
import { commands, newServer, withDatabase } from './bonus-support.js';

const journey = useJourney({ commands });
const save = (member, options) => member.run('bonus', { stat: 'metal', ...options, save: true });
const refusedWith = (cause) => ({ private: true, text: expect.stringContaining(cause) });

describe('bonus', () => {
  test('a manager stores them, and /bonus includes them and says so', async () => {
    const { manager, ann } = newServer(journey);
    expect(await ann.run('alliance bonus', { stat: 'metal', general: '90' })).toMatchObject(refusedWith('Manage'));
    await manager.run('alliance bonus', { stat: 'metal', general: '20', faction: '5' });
    expect((await manager.run('alliance bonus', { stat: 'metal', skills: '10', faction: '0' })).title).toContain(
      '×1.32',
    );
    const { title, text } = await ann.run('bonus', { stat: 'metal', research: '30' });
    expect(title).toContain('×1.68');
    expect(text).toContain('The alliance’s stored bonus');
    expect((await ann.run('bonus', { research: '30' })).title).toContain('×1.3 ');
    expect((await newServer(journey).ann.run('bonus', { stat: 'metal' })).title).toContain('×1 ');
  });

  test('a bonus for all resources adds to each one’s own, and to no other stat', async () => {
    const { manager, ann } = newServer(journey);
    await manager.run('alliance bonus', { stat: 'resources', general: '20' });
    const metal = await manager.run('alliance bonus', { stat: 'metal', general: '5' });
    expect(metal.text).toMatch(/×1\.25\nGeneral \+5%\nGeneral \+20%, for all resources/);
    const titleOf = async (stat) => (await ann.run('bonus', { stat, ordinary: '40' })).title.split(' ')[1];
    expect(await Promise.all(['metal', 'crystal', 'energy'].map(titleOf))).toEqual(['×1.75', '×1.68', '×1.4']);

    await manager.run('alliance bonus', { stat: 'crystal', general: '-110' });
    expect(await manager.run('alliance bonus', { stat: 'resources', general: '0' })).toMatchObject(
      refusedWith('-110%'),
    );
    expect(await titleOf('metal')).toBe('×1.75');
  });

  test('an ordinary total replaces the single sources that were saved, and adds to those typed with it', async () => {
    const { ann } = newServer(journey);
    await save(ann, { research: '30', general: '20' });
    expect((await save(ann, { ordinary: '35', event: '5' })).title).toContain('×1.68');
    expect((await ann.run('bonus', { stat: 'metal' })).title).toContain('×1.68');
  });

  test('an empty bracket is refused for the alliance, and marked for a member', async () => {
    const { manager, ann } = newServer(journey);
    await save(ann, { base: '100', anomaly: '-50' });
    expect((await manager.run('alliance bonus', { stat: 'metal', skills: '-60' })).text).toContain('Not counted: 1');
    expect(await manager.run('alliance bonus', { stat: 'metal', faction: '-40' })).toMatchObject(refusedWith('-100%'));
    expect(await ann.run('bonus', { stat: 'metal' })).toMatchObject(refusedWith('skills:-60 anomaly:-50'));
    expect((await ann.run('alliance show')).text).toContain(`<@${ann.user.id}> bracket at or below zero`);
    expect(await ann.run('alliance plan', { stat: 'metal', upgrades: '1% general, 1' })).toMatchObject(
      refusedWith('Every saved member'),
    );
  });
});

describe('show', () => {
  test('gives the total, the alliance’s part of it and the members, highest first', async () => {
    const { manager, ann, bob } = newServer(journey);
    await manager.run('alliance bonus', { stat: 'metal', general: '20' });
    await save(ann, { base: '1000', research: '40' });
    await save(bob, { base: '2000' });
    await save(manager, { research: '10' });
    await save(bob, { stat: 'attack', research: '50' });
    const metal = await ann.run('alliance show');
    expect(metal.title).toBe('Metal: 4,080/h in total');
    expect(metal.text).toContain('**+680/h · +20%**');
    expect(metal.text).toContain('Not counted: 1 member without a base');
    expect(metal.text.match(/(?<=<@)\d+/g)).toEqual([bob, ann, manager].map(({ user }) => user.id));
    expect((await metal.pick('Attack')).title).toBe('Attack: ×1.5 on average');
    expect((await newServer(journey).ann.run('alliance show')).text).toContain('save:true');
  });

  test('pages through 500 members, and the 501st waits until one is removed', async () => {
    const { guildId, manager, ann, bob } = newServer(journey);
    await withDatabase(journey, (database) => {
      const insert = database.prepare('insert into member_bonuses values (?, \'metal\', ?, \'{"base":"10"}\')');
      for (let id = 1; id < 500; id++) insert.run(guildId, String(id));
    });
    await save(ann, { base: '10' });
    expect(await save(bob, { base: '10' })).toMatchObject(refusedWith('Not saved'));
    expect((await save(ann, { base: '20' })).text).toContain('Saved.');

    const first = await ann.run('alliance show');
    expect(first.title).toContain('5,010');
    await journey.restart();
    expect(await first.click('›', { by: bob })).toMatchObject({
      private: true,
      text: expect.stringContaining('page 2 '),
    });
    const last = await first.click('»');
    expect(last.message?.id).toBe(first.message?.id);
    expect(last.text).toMatch(/\*\*500\.\*\*.*page 34 of 34/s);

    expect(await bob.run('alliance remove', { member: ann })).toMatchObject(refusedWith('Manage'));
    expect((await newServer(journey).manager.run('alliance remove', { member: ann })).text).toContain('no saved');
    expect((await manager.run('alliance remove', { member: ann })).text).toContain('Removed');
    expect((await save(bob, { base: '10' })).text).toContain('Saved.');
  });
});

describe('plan', () => {
  const upgrades = 'Alpha: +13% general, cost 60; Beta: +10% general, cost 50; Gamma: +20% ordinary, cost 50';
  async function savedMember(figures = { base: '10000', research: '100' }) {
    const { ann } = newServer(journey);
    await save(ann, figures);
    return (options) => ann.run('alliance plan', { stat: 'metal', ...options });
  }

  test('gives the best set for a budget, and an order of all without one', async () => {
    const plan = await savedMember();
    const best = await plan({ upgrades, budget: '100' });
    expect(best.title).toBe('Metal: best set +4,200/h (+21%)');
    expect(best.text).toMatch(/Costs 100 of 100.*Beta\*\* · \+2,000.*Gamma\*\* · \+2,200/s);
    expect((await best.click('Compare')).text).toContain('**1.** **Alpha** · +2,600/h');
    expect((await plan({ upgrades })).text).toContain('**1.** **Alpha**');
    expect((await plan({ upgrades, budget: '0' })).text).toContain('A budget of 0 buys no upgrade');
  });

  test('without bases, gains are percentages', async () => {
    const plan = await savedMember({ research: '100' });
    expect((await plan({ upgrades, budget: '100' })).title).toBe('Metal: best set +21%');
  });

  test('with no saved member it plans for a newcomer, and says how to add one', async () => {
    const plan = await newServer(journey).ann.run('alliance plan', { stat: 'metal', upgrades, budget: '100' });
    expect(plan).toMatchObject({ title: 'Metal: best set +32%', text: expect.stringContaining('save:true') });
  });

  test('levels come in order with their payback, a long name is whole, and the list can be edited', async () => {
    const name = 'Deep-core mantle drilling and refining programme of the outer colonies';
    const list = `${name}: +7% ordinary, cost 8400 metal, 4 levels, x2, after Survey; Survey: 1% general, free`;
    const best = await (await savedMember({ base: '10000' }))({ upgrades: list, budget: '60k' });
    expect(best.text).toContain(`**2.** **${name}** levels 1–3 · +2,121/h`);
    expect(best.text).toContain('cost 58,800 metal\n-# pays back in 27.7 h · after Survey');

    const edited = await (await best.click('Edit')).submit({ budget: '9k' });
    expect(edited.message?.id).toBe(best.message?.id);
    expect(edited.text).toContain('level 1 · +707/h');
    expect((await (await edited.click('Edit')).submit({ budget: '9k crystal' })).text).toContain('has no metal');
  });

  const inThree =
    'Drills: +10% ordinary, cost 3M metal 1M crystal; Pumps: +8% ordinary, cost 1M metal 3M crystal; Belts: +7% ordinary, cost 3M metal';

  test('each resource is its own limit, until a rate pools them', async () => {
    const plan = await savedMember({ base: '10000' });
    const apart = await plan({ upgrades: inThree, budget: '4M metal, 6M crystal' });
    expect(apart.title).toContain('+1,800/h');
    expect(apart.text).toContain('Runs out first: **metal**\n-# Left over: 2,000,000 crystal');
    expect(apart.text).not.toContain('pays back');

    const refused = await (await apart.click('Edit')).submit({ rate: '3:2' });
    expect(refused).toMatchObject(refusedWith('3:2:1'));
    const pooled = await plan({ upgrades: inThree, budget: '4M metal, 6M crystal', rate: '3:2:1' });
    expect(pooled.title).toContain('+2,500/h');
    expect(pooled.text).toContain('Trade 2,000,000 crystal for 3,000,000 metal');
    expect(pooled.text).toContain('pays back in 216.7 days');
  });

  test('a plan for all resources asks for a rate, and weighs gains by it', async () => {
    const { ann } = newServer(journey);
    await save(ann, { base: '10000' });
    await save(ann, { stat: 'crystal', base: '8000' });
    const list = 'Drills: +10% metal ordinary, 5M; Crystal mine: +10% ordinary, 5M; Pact: +4% general, 5M';
    const refused = await ann.run('alliance plan', { stat: 'resources', upgrades: list, budget: '5M metal' });
    expect(refused).toMatchObject(refusedWith('3:2:1'));
    const best = await (await refused.click('Correct')).submit({ rate: '3:2:1' });
    expect(best.title).toBe('All resources: best set +1,200/h (+5.45%)');
    expect(best.text).toMatch(/counts as none \(Deuterium\).*Crystal mine/s);
    expect((await best.click('Compare')).text).toMatch(/Drills\*\* · \+1,000.*Pact\*\* · \+880/s);
  });

  test('a cost that grows for 200 levels is shortened', async () => {
    const list = 'A: 1% general, 2 metal 1 crystal, 200 levels, x100; B: 1% ordinary, 5 metal, 200 levels, x1.0001';
    const { text } = await (await savedMember())({ upgrades: list });
    expect(text).toMatch(/cost 1,010 metal.*cost ≈2.02e398 metal/s);
  });

  test('a plan that skips a lower number asks whether the names are levels', async () => {
    const plan = await savedMember();
    const list = 'Mine 1: 1% general, 100; Mine 2: 20% general, 10';
    expect((await plan({ upgrades: list, budget: '100' })).text).toContain('add “after Mine 1”');
    expect((await plan({ upgrades: `${list}, after Mine 1`, budget: '110' })).text).not.toContain('⚠️');
  });

  test('the form keeps the budget and the privacy of the command', async () => {
    const form = await (await savedMember())({ budget: '100', private: true });
    const best = await form.submit({ upgrades: upgrades.replaceAll('; ', '\n') });
    expect(best).toMatchObject({ private: true, title: expect.stringContaining('4,200') });
  });

  test('a bad line is quoted, and the rest is there to correct after a restart', async () => {
    const refused = await (await savedMember())({ upgrades: `${upgrades}; Delta: lots`, budget: '100' });
    expect(refused).toMatchObject(refusedWith('“Delta: lots”'));
    await journey.restart();
    const form = await refused.click('Correct');
    expect(form.modal?.components[0].component.value).toBe(`${upgrades}; Delta: lots`);
    expect(await form.submit({ upgrades })).toMatchObject({ private: false, title: expect.stringContaining('4,200') });
  });

  test('names stay text, equal names are told apart, and an arsenal for metal is explained', async () => {
    const plan = await savedMember();
    const { text } = await plan({ upgrades: '**<@1>: 1% general, 1; **<@1>: 2% general, 1; @everyone: 9% arsenal, 1' });
    expect(text).toContain(String.raw`**\*\*\<@1> (2)** · +400/h`);
    expect(text).not.toContain('@everyone');
    expect(text).toContain('Arsenal not applied');
  });
});
