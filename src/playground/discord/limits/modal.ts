import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { customId, select, userSelect } from './components.js';
import { allDifferent, problemsOf, text } from './problems.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.never('the Label holds the label').optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().optional(),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'value exceeds max_length');

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  file_types: z.array(z.string()).max(10).optional(),
  required: z.boolean().optional(),
});

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [
    textInput,
    fileUpload,
    userSelect,
    select.refine(({ disabled }) => !disabled, 'a select in a modal cannot be disabled'),
  ]),
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

export const modalBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => allDifferent(all.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
      'custom ids must differ',
    ),
});

export type Modal = z.infer<typeof modalBody>;
export type Label = z.infer<typeof label>;

/** Why Discord would refuse a modal, given as a builder or as JSON. */
export function modalProblems(modal: object): string[] {
  return problemsOf(modalBody, modal);
}
