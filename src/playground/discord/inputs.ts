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
    const { type, custom_id, required = true } = component;
    const values = [given ?? prefilled(component)].flat().filter((entry) => entry !== '');
    if (required && values.length === 0) throw refusal('playground.required', { name: label });
    if (type === ComponentType.UserSelect) this.pick(values);
    if (component.type !== ComponentType.TextInput) {
      if (values.length > 0) checkRange('count', label, values.length, component.min_values, component.max_values);
      return { type, custom_id, values };
    }
    const value = values.join(component.style === TextInputStyle.Short ? ' ' : '\n');
    if (value) checkRange('length', label, value.length, component.min_length, component.max_length);
    return { type, custom_id, value };
  }

  pick(userIds: readonly string[]): void {
    for (const id of userIds) this.resolved.users[id] = this.discord.users.get(id) ?? { id, username: 'unknown-user' };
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

function prefilled(component: Label['component']): FieldValue {
  if (component.type === ComponentType.TextInput) return component.value ?? '';
  if (component.type === ComponentType.UserSelect) return component.default_values.map(({ id }) => id);
  return component.options.filter((option) => option.default).map(({ value }) => value);
}

function checkRange(
  measure: 'value' | 'length' | 'count',
  name: string,
  value: number,
  min = -Number.MAX_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
): void {
  if (value < min) throw refusal(`playground.min.${measure}`, { name, n: min });
  if (value > max) throw refusal(`playground.max.${measure}`, { name, n: max });
}

function plainValue(option: Option, text: string): string | number | boolean {
  const { name, type } = option;
  if (type === OptionType.String) {
    checkRange('length', name, text.length, option.min_length, option.max_length ?? 6000);
    return text;
  }
  if (type === OptionType.Boolean) {
    if (!/^(true|false)$/i.test(text)) throw refusal('playground.invalid.boolean', { name, text });
    return text.toLowerCase() === 'true';
  }
  if (!/^-?\d+$/.test(text)) throw refusal('playground.invalid.integer', { name, text });
  checkRange('value', name, Number(text), option.min_value, option.max_value);
  return Number(text);
}
