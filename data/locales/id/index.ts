import { alliance } from './alliance.js';
import { battles } from './battles.js';
import { bonus } from './bonus.js';
import { common } from './common.js';
import { enchant } from './enchant.js';
import { farms } from './farms.js';
import { games } from './games.js';
import { help } from './help.js';
import { input } from './input.js';
import { item } from './item.js';
import { moon } from './moon.js';
import { picture } from './picture.js';
import { plan } from './plan.js';
import { playground } from './playground.js';
import { project } from './project.js';
import { storage } from './storage.js';

export const id = {
  ...alliance,
  ...battles,
  ...bonus,
  ...common,
  ...enchant,
  ...farms,
  ...games,
  ...help,
  ...input,
  ...item,
  ...moon,
  ...picture,
  ...plan,
  ...project,
  ...storage,
  ...playground,
};
