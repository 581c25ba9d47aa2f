import { SnowflakeUtil } from 'discord.js';

export const newId = (): string => String(SnowflakeUtil.generate());

export interface User {
  id: string;
  username: string;
  bot?: boolean;
}

export const APPLICATION_ID = '900000000000000001';
export const BOT_USER: User = { id: APPLICATION_ID, username: 'Quartermaster', bot: true };
