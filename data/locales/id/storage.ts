import type { storage as english } from '../en/storage.js';

export const storage: Record<keyof typeof english, string> = {
  'storage.error.tooManyPlaces': 'Hanya ada ruang untuk {max, number} tempat. Kosongkan satu dengan `/storage remove`.',
};
