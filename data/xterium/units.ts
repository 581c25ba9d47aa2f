/*
 * Names and prices of what can be lost in a battle or on a moon. Only the prices marked `official` come from Xterium's
 * portal. The rest are those of 2Moons, the open engine that the game descends from, or else of a 2018 clone of the
 * game. Deuterium is left out, since it never becomes debris. Other names are in data/words/battles.
 */

export interface Price {
  readonly metal: bigint;
  readonly crystal: bigint;
}

export const unitKinds = ['ship', 'defence', 'building'] as const;

export interface Unit {
  /** Servers' own prices are stored under it, so it never changes. */
  readonly id: string;
  readonly kind: (typeof unitKinds)[number];
  readonly name: string;
  /** For a building, that of level 1. Absent where no source has one. */
  readonly price: Price | undefined;
  readonly official?: true;
}

const of =
  (kind: Unit['kind']) =>
  (id: string, name: string, metal?: number, crystal = 0): Unit => ({
    id,
    kind,
    name,
    price: metal === undefined ? undefined : { metal: BigInt(metal), crystal: BigInt(crystal) },
  });
const ship = of('ship');
const defence = of('defence');
const building = of('building');
const official = (unit: Unit): Unit => ({ ...unit, official: true });

export const probe = ship('probe', 'Spy Probe', 0, 1000);
export const lightFighter = ship('light-fighter', 'Light Fighter', 3000, 1000);
export const cruiser = official(ship('cruiser', 'Cruiser', 20_000, 7000));

export const ships: readonly Unit[] = [
  probe,
  ship('satellite', 'Solar Satellite', 0, 2000),
  ship('light-cargo', 'Light Cargo', 2000, 2000),
  ship('heavy-cargo', 'Heavy Cargo', 6000, 6000),
  ship('battle-transporter', 'Battle Transporter', 35_000, 20_000),
  official(ship('colony-ship', 'Colonizer', 30_000, 10_000)),
  ship('recycler', 'Recycler', 10_000, 6000),
  ship('battle-recycler', 'Battle Recycler', 1e6, 600_000),
  ship('collector', 'Dark Matter Collector', 6e6, 7e6),
  lightFighter,
  ship('heavy-fighter', 'Heavy Fighter', 6000, 4000),
  cruiser,
  ship('battleship', 'Battleship', 45_000, 15_000),
  ship('battle-cruiser', 'Battle Cruiser', 30_000, 40_000),
  ship('bomber', 'Planet Bomber', 50_000, 25_000),
  ship('star-fighter', 'Star Fighter', 60_000, 50_000),
  ship('galleon', 'Galleon', 900_000, 700_000),
  ship('saver', 'Saver', 2.5e6, 2.5e6),
  ship('destroyer', 'Destroyer', 3e6, 2e6),
  ship('death-star', 'Death Star', 5e6, 4e6),
  ship('black-moon', 'Black Moon', 8e6, 2e6),
  ship('frigate', 'Frigate', 30e6, 10e6),
  ship('black-wanderer', 'Black Wanderer', 80e6, 40e6),
  ship('flying-death', 'Flying Death', 220e6, 110e6),
  ship('avatar', 'Avatar', 275e6, 130e6),
  ship('oneill', 'O’Neill', 300e6, 220e6),
  ship('m-7', 'M-7', 5000, 5000),
  ship('m-19', 'M-19', 75_000, 65_000),
  ship('m-32', 'M-32', 21e6, 5e6),
];

export const defences: readonly Unit[] = [
  official(defence('launcher', 'Rocket Launcher', 2000)),
  defence('light-laser', 'Light Laser', 1500, 500),
  defence('heavy-laser', 'Heavy Laser', 6000, 2000),
  defence('ion', 'Ion Cannon', 2000, 6000),
  defence('gauss', 'Gauss Cannon', 20_000, 15_000),
  defence('plasma', 'Plasma Cannon', 50_000, 50_000),
  defence('hydrogen', 'Hydrogen Cannon', 200_000, 150_000),
  defence('dora', 'Dora Cannon', 350_000, 150_000),
  defence('photon', 'Photon Cannon', 2.5e6, 1.25e6),
  defence('lepton', 'Lepton Gun', 10e6, 5e6),
  defence('graviton', 'Graviton Cannon', 15e6, 15e6),
  defence('proton', 'Proton Gun', 25e6, 18e6),
  defence('emitter', 'Particle Emitter', 45e6, 30e6),
  defence('canyon', 'Canyon', 80e6, 60e6),
  defence('quantum', 'Quantum Cannon', 280e6, 150e6),
  defence('platform', 'Orbital Defence Platform', 5e9, 2e9),
  defence('slim-megador', 'Slim Megador', 3500, 2500),
  defence('iron-megador', 'Iron Megador', 110_000, 210_000),
  defence('heavy-megador', 'Heavy Megador', 8.75e6, 11e6),
  defence('small-dome', 'Small Shield Dome', 10_000, 10_000),
  defence('large-dome', 'Large Shield Dome', 50_000, 50_000),
  defence('planet-dome', 'Atmospheric Shield', 10e6, 5e6),
  defence('interceptor', 'Interceptor', 8000),
  defence('missile', 'Interplanetary Missile', 12_500, 2500),
];

export const collider = building('collider', 'Collider');
export const orbitalStation = building('orbital-station', 'Orbital Station');

export const buildings: readonly Unit[] = [
  building('moon-base', 'Moon Base', 20_000, 40_000),
  building('phalanx', 'Phalanx', 20_000, 40_000),
  building('teleport', 'Teleport', 2e6, 4e6),
  building('robot-factory', 'Robot Factory'),
  building('shipyard', 'Shipyard'),
  building('depot', 'Alliance Depot'),
  building('university', 'University'),
  building('light-conveyor', 'Light Conveyor'),
  building('medium-conveyor', 'Medium Conveyor'),
  building('heavy-conveyor', 'Heavy Conveyor'),
  collider,
  orbitalStation,
];

export const units: readonly Unit[] = [...ships, ...defences, ...buildings];
