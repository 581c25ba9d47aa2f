import { z } from 'zod';
import { type Language, languageSchema } from '../text/translator.js';
import { type Settings, section } from './settings.js';

/** What a server's new plans start from. */
export const minecraftSection = section(
  'minecraft',
  z.object({
    version: z.string().optional(),
    wood: z.string().optional(),
    fuel: z.string().optional(),
    stonecutter: z.boolean().optional(),
    reuse: z.boolean().optional(),
  }),
);

/** A language that this release lacks must not lock its member out of every command. */
export const languageSection = section('language', z.object({ language: languageSchema.optional().catch(undefined) }));

/** A member's own choice comes before the server's. */
export const chosenLanguage = (settings: Settings): Language | undefined =>
  settings.user(languageSection).language ?? settings.guild(languageSection).language;
