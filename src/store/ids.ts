import { hash, randomUUID } from 'node:crypto';

/** 21 characters that cannot be guessed. They start with the time, so new rows land at the end of the index. */
export const newId = (): string => Date.now().toString(36).padStart(9, '0') + randomUUID().slice(-12);

/** The same for the same content. */
export const contentId = (content: string): string => hash('sha256', content).slice(0, 20);
