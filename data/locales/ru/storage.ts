import type { storage as english } from '../en/storage.js';

export const storage: Record<keyof typeof english, string> = {
  'storage.error.tooManyPlaces': 'Мест может быть не больше {max, number}. Освободите одно: `/storage remove`.',
};
