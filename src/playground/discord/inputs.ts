import { ComponentType, ApplicationCommandOptionType as OptionType, TextInputStyle } from 'discord.js';
import { refusal } from '../../text/user-error.js';
import type { Attachment, Cdn, Upload } from './cdn.js';
import type { User } from './ids.js';
import type { Option } from './limits/commands.js';
import type { Label } from './limits/modal.js';

export type OptionValue = string | number | boolean | Upload | { user: User };
/** Members are picked by their ids. */
export type FieldValue = string | string[];

/** Turns what a member entered into an interaction's values, checking it as Discord's app does. */
export class Inputs {
  /** The users and files that the interaction refers to by id. */
  readonly resolved: { users: Record<string, User>; attachments: Record<string, Attachment> } = {
    users: {},
    attachments: {},
  };

  constructor(private readonly discord: { cdn: Cdn; users: ReadonlyMap<string, User> }) {}

  option(option: Option, given: OptionValue): string | number | boolean {
    const { name, choices } = option;
    if (typeof given === 'object') return this.reference(option, given);
    const value = plainValue(option, String(given).trim());
    if (choices?.length && !choices.some((choice) => choice.value === value)) {
      throw refusal('playground.oneOf', { name, choices: choices.map((choice) => choice.value).join(', ') });
    }
    return value;
  }

  /** A field that is not given keeps what the modal filled in. */
  field({ label, component }: Label, given: FieldValue | undefined): object {
    const { type, custom_id, required } = component;
    const prefilled = type === ComponentType.TextInput ? component.value : component.default_values.map(({ id }) => id);
    const values = [given ?? prefilled ?? ''].flat().filter((entry) => entry !== '');
    if (required && values.length === 0) throw refusal('playground.required', { name: label });
    if (type === ComponentType.TextInput) {
      const value = values.join(component.style === TextInputStyle.Short ? ' ' : '\n');
      checkMax('length', label, value.length, component.max_length);
      return { type, custom_id, value };
    }
    checkMax('count', label, values.length, component.max_values);
    for (const id of values) this.resolved.users[id] = this.discord.users.get(id) ?? { id, username: 'unknown-user' };
    return { type, custom_id, values };
  }

  private reference({ name, type }: Option, given: Upload | { user: User }): string {
    if (type === OptionType.User && 'user' in given) {
      this.resolved.users[given.user.id] = given.user;
      return given.user.id;
    }
    if (type !== OptionType.Attachment || 'user' in given)
      throw new TypeError(`${name} cannot take a file or a member.`);
    const attachment = this.discord.cdn.store(given);
    this.resolved.attachments[attachment.id] = attachment;
    return attachment.id;
  }
}

function checkMax(measure: 'value' | 'length' | 'count', name: string, value: number, max: number): void {
  if (value > max) throw refusal(`playground.max.${measure}`, { name, n: max });
}

function plainValue(option: Option, text: string): string | number | boolean {
  const { name, type, max_length = 6000, min_value = -Infinity, max_value = Number.MAX_SAFE_INTEGER } = option;
  if (type === OptionType.String) {
    checkMax('length', name, text.length, max_length);
    return text;
  }
  if (type === OptionType.Boolean) {
    if (!/^(true|false)$/i.test(text)) throw refusal('playground.invalid.boolean', { name, text });
    return text.toLowerCase() === 'true';
  }
  if (!/^-?\d+$/.test(text)) throw refusal('playground.invalid.integer', { name, text });
  if (Number(text) < min_value) throw refusal('playground.min.value', { name, n: min_value });
  checkMax('value', name, Number(text), max_value);
  return Number(text);
}
