import type { User } from './discord/ids.js';
import type { Profile } from './discord/member.js';

/** Who a visitor can be. The ids are fixed, so that settings and plans are still theirs on the next run. */
export const MEMBERS: readonly (User & Pick<Profile, 'manager' | 'userInstall' | 'externalApps'>)[] = [
  { id: '700000000000000001', username: 'Manager', manager: true },
  { id: '700000000000000002', username: 'Member' },
  { id: '700000000000000003', username: 'Builder' },
  { id: '700000000000000004', username: 'Guest', userInstall: true, externalApps: false },
];
