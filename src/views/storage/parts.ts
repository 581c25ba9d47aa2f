import type { Translator } from '../../text/translator.js';
import { quote } from '../text.js';

/** `Hall`, or `Hall (server)` */
export const placeName = (t: Translator, name: string, isServers: boolean): string =>
  isServers ? t('storage.serverPlace', { name: quote(name) }) : quote(name);
