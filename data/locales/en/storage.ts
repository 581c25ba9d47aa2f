export const storage = {
  'storage.error.tooManyPlaces': 'There is room for {max, number} places. Free one with `/storage remove`.',
} as const;
