import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { refusal } from '../text/user-error.js';
import type { Upload } from './discord/cdn.js';
import type { OptionValues, SlashCommand } from './discord/command-data.js';
import type { OptionValue } from './discord/inputs.js';
import type { Choice, Option } from './discord/limits/commands.js';
import { MEMBERS } from './members.js';

export interface TypedOption {
  option: Option;
  text: string;
}

export interface CommandLine {
  slash: SlashCommand;
  /** What stands between the command and its first named option. */
  loose: string;
  typed: TypedOption[];
}

/** Discord's longest value. Only an option for a pasted report asks for it. */
const PROSE_LENGTH = 6000;

/** Whether a value is a report that began right after its colon, so that “losses: 5” may be a part of it. */
const mayBeProse = ({ option, text }: TypedOption): boolean => option.max_length === PROSE_LENGTH && /^\S/.test(text);

/** Splits `/craft item:oak door amount:3` at the command's own option names. Undefined if it names no command. */
export function readCommandLine(line: string, commands: SlashCommand[]): CommandLine | undefined {
  // As in Discord, a line break pasted into an option becomes a space.
  const flat = line.replace(/\r?\n/g, ' ');
  const slash = commands.find(({ path }) => `${flat} `.startsWith(`/${path} `));
  if (!slash) return undefined;

  const lead = { text: '' };
  const typed: TypedOption[] = [];
  const words = flat.slice(slash.path.length + 1).split(/(?= )/);
  for (const [at, word] of words.entries()) {
    const option = slash.options.find(({ name }) => word.startsWith(` ${name}:`));
    const last = typed.at(-1);
    const isProse = word === ` ${option?.name}:` && at < words.length - 1 && last !== undefined && mayBeProse(last);
    if (option && !isProse) typed.push({ option, text: word.slice(option.name.length + 2) });
    else (last ?? lead).text += word;
  }
  return { slash, loose: lead.text, typed };
}

/** What a choice can be typed as, in lower case: its value, and its name in every language. */
export const spellingsOf = ({ name, name_localizations, value }: Choice): string[] =>
  [value, name, ...Object.values(name_localizations ?? {})].map((spelling) => String(spelling).toLowerCase());

export function typedValue({ option, text }: TypedOption): OptionValue {
  const wanted = text.trim().toLowerCase();
  if (option.type !== OptionType.User) {
    return option.choices?.find((choice) => spellingsOf(choice).includes(wanted))?.value ?? text;
  }
  const member = MEMBERS.find(({ username }) => username.toLowerCase() === wanted.replace(/^@/, ''));
  if (!member) throw refusal('playground.noMember', { name: text.trim() });
  return { user: { id: member.id, username: member.username } };
}

/** The values to send. Loose text goes to the first option if that is required, and a file to the file option. */
export function optionValues({ slash, loose, typed }: CommandLine, file: Upload | undefined): OptionValues {
  const [first] = slash.options;
  if (loose.trim() && !first?.required) throw refusal('playground.unnamed', { text: loose.trim() });
  const all = loose.trim() && first ? [{ option: first, text: loose }, ...typed] : typed;

  const values = new Map<string, OptionValue>();
  for (const entry of all) {
    const { name, type } = entry.option;
    if (values.has(name)) throw refusal('playground.twice', { name });
    if (type === OptionType.Attachment && !file) throw refusal('playground.needsFile', { name });
    if (type !== OptionType.Attachment && entry.text.trim()) values.set(name, typedValue(entry));
  }
  if (file) {
    const takesFile = [...typed.map(({ option }) => option), ...slash.options].find(
      ({ type }) => type === OptionType.Attachment,
    );
    if (!takesFile) throw refusal('playground.takesNoFile', { command: `/${slash.path}` });
    values.set(takesFile.name, file);
  }
  return Object.fromEntries(values);
}
