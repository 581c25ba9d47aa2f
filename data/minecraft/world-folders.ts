/** What follows a world's path: from 26.1, on Paper and Spigot, and before 26.1. An upgrade may leave an old one behind. */
export const regionFolders = {
  overworld: ['/dimensions/minecraft/overworld/region', '/region'],
  nether: ['/dimensions/minecraft/the_nether/region', '_nether/DIM-1/region', '/DIM-1/region'],
  end: ['/dimensions/minecraft/the_end/region', '_the_end/DIM1/region', '/DIM1/region'],
};
