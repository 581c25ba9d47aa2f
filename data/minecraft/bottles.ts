/** The kinds of bottle, each with the kind that it is brewed from. */
export const bottles = [
  { prefix: '', name: 'Potion', water: 'Water Bottle' },
  { prefix: 'splash_', name: 'Splash Potion', water: 'Splash Water Bottle', from: '', reagent: 'gunpowder' },
  {
    prefix: 'lingering_',
    name: 'Lingering Potion',
    water: 'Lingering Water Bottle',
    from: 'splash_',
    reagent: 'dragon_breath',
  },
];
