import { asBuffer } from '../../lib/bytes.js';

export const textOf = (part: Uint8Array = new Uint8Array()): string => asBuffer(part).toString();

export const tagsIn = (part: Uint8Array | undefined, names: string): string[] =>
  textOf(part).match(new RegExp(String.raw`<(?:\w+:)?(?:${names})(?=[\s>/])[^<>]*>`, 'g')) ?? [];

export const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(String.raw`\s${name}=(["'])(.*?)\1`).exec(tag)?.[2];
