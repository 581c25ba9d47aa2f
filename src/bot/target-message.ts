import { z } from 'zod';
import { componentsSchema, uploadSchema } from './request.js';

const text = z
  .string()
  .nullish()
  .transform((given) => given ?? '');

const embedSchema = z.object({
  /** Any other type is the preview of a link. */
  type: z.string().default('rich'),
  title: text,
  description: text,
  fields: z
    .array(z.object({ name: z.string(), value: z.string() }))
    .nullish()
    .transform((fields) => fields ?? []),
  footer: z.object({ text }).nullish(),
});

const contentSchema = z.object({
  content: text,
  embeds: z.array(embedSchema).default([]),
  components: componentsSchema,
  attachments: z.array(uploadSchema).default([]),
});

const joined = (texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join('\n');

/** What a message command is given of its message. A forwarded one keeps its text and files in a snapshot. */
export const targetMessageSchema = contentSchema
  .extend({
    message_snapshots: z.array(z.object({ message: contentSchema })).default([]),
    isFromBot: z.boolean(),
  })
  .transform((target) => {
    const parts = [target, ...target.message_snapshots.map(({ message }) => message)];
    const embeds = parts.flatMap((part) => part.embeds);
    const embedTexts = embeds.flatMap(({ title, description, fields, footer }) => [
      title,
      description,
      ...fields.flatMap(({ name, value }) => [name, value]),
      footer?.text,
    ]);
    return {
      content: joined(parts.flatMap((part) => [part, ...part.components]).map(({ content }) => content)),
      /** The text of the message's embeds, a line for each part. */
      embedText: joined(embedTexts),
      /** Without the previews of links. */
      embeds: embeds.filter(({ type }) => type === 'rich'),
      attachments: parts.flatMap((part) => part.attachments),
      /** It is one of this bot's results, which have controls. */
      isOwn: target.isFromBot && target.components.some(({ custom_id }) => custom_id),
    };
  });
