import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { rows } from './components.js';

export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;
export const MAX_FILES = 10;
const MAX_EMBED_TEXT = 6000;

const trimmed = (max: number) => z.string().trim().max(max);

/** Strict, since the page draws only the parts that a card can have. */
const embed = z.strictObject({
  title: trimmed(256).optional(),
  description: trimmed(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.strictObject({ name: trimmed(256).min(1), value: trimmed(1024).min(1) }))
    .max(25)
    .optional(),
  footer: z.object({ text: trimmed(2048) }).optional(),
});
export type Embed = z.infer<typeof embed>;

/** The parts of an embed that count towards Discord's total, in reading order. */
export function embedTexts({ title, description, fields = [], footer }: Embed): string[] {
  const parts = [title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
  return parts.flatMap((part) => part || []);
}

const embeds = z
  .array(embed.refine((one) => embedTexts(one).length > 0, 'an embed cannot be empty'))
  .max(10)
  .refine(
    (all) => all.flatMap(embedTexts).join('').length <= MAX_EMBED_TEXT,
    `embeds hold over ${MAX_EMBED_TEXT} characters in all`,
  );

/** A new message or an edit. In an edit, a missing key keeps what was there and null clears it. */
export const messageBody = z.object({
  content: trimmed(2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(z.object({ id: z.coerce.string() })).nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & MessageFlags.IsComponentsV2), 'the stand-in does not draw Components V2')
    .nullish(),
});
