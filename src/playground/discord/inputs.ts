import { ComponentType, ApplicationCommandOptionType as OptionType, TextInputStyle } from 'discord.js';
import { type Message, message } from '../../text/message.js';
import { translators } from '../../text/translator.js';
import type { Attachment, Cdn, Upload } from './cdn.js';
import type { User } from './ids.js';
import type { Option } from './limits/commands.js';
import type { Label } from './limits/modal.js';

export type OptionValue = string | number | boolean | Upload | { user: User };
/** Members are picked by their ids. */
export type FieldValue = string | string[];

/** What Discord's own app would tell a member, mostly about input that it will not send. */
export class InputError extends Error {
  constructor(readonly reason: Message) {
    super(translators.en.say(reason));
  }
}

/** The users and files that an interaction refers to by id. */
interface Resolved {
  users: Record<string, User>;
  attachments: Record<string, Attachment>;
}

/** Turns what a member entered into an interaction's values, checking it as Discord's app does. */
export class Inputs {
  readonly resolved: Resolved = { users: {}, attachments: {} };

  constructor(private readonly discord: { cdn: Cdn; users: ReadonlyMap<string, User> }) {}

  option(option: Option, given: OptionValue): string | number | boolean {
    const { name, type, choices } = option;
    if (typeof given === 'object') {
      if (type === OptionType.Attachment && 'data' in given) return this.attach(given);
      if (type !== OptionType.User || !('user' in given))
        throw new TypeError(`${name} cannot take a file or a member.`);
      this.resolved.users[given.user.id] = given.user;
      return given.user.id;
    }
    const value = plainValue(option, String(given).trim());
    if (choices?.length && !choices.some((choice) => choice.value === value)) {
      throw new InputError(
        message('playground.oneOf', { name, choices: choices.map((choice) => choice.value).join(', ') }),
      );
    }
    return value;
  }

  /** A field that is not given keeps what the modal filled in. */
  field({ label, component }: Label, given: FieldValue | undefined): object {
    const { type, custom_id, required = true } = component;
    const values = [given ?? prefilled(component)].flat().filter((entry) => entry !== '');
    if (required && values.length === 0) throw new InputError(message('playground.required', { name: label }));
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

  private attach(upload: Upload): string {
    const attachment = this.discord.cdn.store(upload);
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
  if (value < min) throw new InputError(message(`playground.min.${measure}`, { name, n: min }));
  if (value > max) throw new InputError(message(`playground.max.${measure}`, { name, n: max }));
}

function plainValue(option: Option, text: string): string | number | boolean {
  const { name, type } = option;
  if (type === OptionType.String) {
    checkRange('length', name, text.length, option.min_length, option.max_length ?? 6000);
    return text;
  }
  if (type === OptionType.Boolean) {
    if (!/^(true|false)$/i.test(text)) throw new InputError(message('playground.invalid.boolean', { name, text }));
    return text.toLowerCase() === 'true';
  }
  if (!/^-?\d+$/.test(text)) throw new InputError(message('playground.invalid.integer', { name, text }));
  checkRange('value', name, Number(text), option.min_value, option.max_value);
  return Number(text);
}
