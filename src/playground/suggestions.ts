import { type Locale, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { sortBy } from '../lib/collections.js';
import type { Translator } from '../text/translator.js';
import { type CommandLine, readCommandLine, spellingsOf, type TypedOption, typedValue } from './command-line.js';
import type { SlashCommand } from './discord/command-data.js';
import type { Choice, Option } from './discord/limits/commands.js';
import type { Member } from './discord/member.js';
import { MEMBERS } from './members.js';

interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once the suggestion is taken. */
  line: string;
  wantsFile?: boolean;
}

interface Suggestions {
  heading: string;
  suggestions: Suggestion[];
}

/** Who is typing. The commands are described in Discord's locale, and the rest in the page's language. */
export interface Visitor {
  member: Member;
  locale: Locale;
  t: Translator;
}

type Described = Pick<Option, 'description' | 'description_localizations'>;

const describe = (part: Described, locale: Locale) => part.description_localizations?.[locale] ?? part.description;
const withoutEnd = (line: string, end: string) => line.slice(0, line.length - end.length);

function commandSuggestions(line: string, commands: SlashCommand[], locale: Locale): Suggestion[] {
  const typed = line.slice(1).toLowerCase();
  return sortBy(commands, ({ path }) => [!path.startsWith(typed)])
    .filter(({ path }) => path.includes(typed))
    .map(({ path, command, subcommand, options: [first] }) => ({
      label: `/${path}`,
      detail: describe(subcommand ?? command, locale),
      line: `/${path} ${first?.required ? `${first.name}:` : ''}`,
    }));
}

/** The options not yet given whose names begin with the word being typed. */
function optionSuggestions(line: string, { slash, typed }: CommandLine, locale: Locale): Suggestion[] {
  const word = line.slice(line.lastIndexOf(' ') + 1);
  return slash.options
    .filter((option) => option.name.startsWith(word) && !typed.some((entry) => entry.option === option))
    .map((option) => ({
      label: option.name,
      detail: describe(option, locale),
      line: `${withoutEnd(line, word)}${option.name}:`,
      wantsFile: option.type === OptionType.Attachment,
    }));
}

function fixedChoices(t: Translator, { type, choices = [] }: Option): Choice[] {
  if (type === OptionType.Boolean)
    return (['true', 'false'] as const).map((value) => ({ name: t(`playground.${value}`), value }));
  if (type === OptionType.User) return MEMBERS.map(({ username }) => ({ name: username, value: `@${username}` }));
  return choices;
}

async function choicesFor(
  focused: TypedOption,
  { slash, typed }: CommandLine,
  { member, t }: Visitor,
): Promise<Choice[]> {
  const text = focused.text.trimStart();
  if (!focused.option.autocomplete) {
    const matches = (choice: Choice) => spellingsOf(choice).some((spelling) => spelling.includes(text.toLowerCase()));
    return fixedChoices(t, focused.option).filter(matches);
  }
  const others = typed.filter((entry) => entry.option.type === OptionType.String && entry.text.trim());
  const values = Object.fromEntries(others.map((entry) => [entry.option.name, typedValue(entry)]));
  const answer = await member
    .autocomplete(slash.path, focused.option.name, { ...values, [focused.option.name]: text })
    .next();
  return answer.choices ?? [];
}

/** What can follow a half-typed line: commands, then options and their values, the bot's autocomplete included. */
export async function suggest(line: string, commands: SlashCommand[], visitor: Visitor): Promise<Suggestions> {
  const { locale, t } = visitor;
  const read = line.includes(' ') ? readCommandLine(line, commands) : undefined;
  if (!read || line === `/${read.slash.path}`) {
    return { heading: t('playground.commands'), suggestions: commandSuggestions(line, commands, locale) };
  }
  const options = optionSuggestions(line, read, locale);
  const last = read.typed.at(-1);
  if (!last || /\S $/.test(last.text)) return { heading: t('playground.options'), suggestions: options };

  const values = (await choicesFor(last, read, visitor)).map(({ name, name_localizations, value }) => ({
    label: name_localizations?.[locale] ?? name,
    line: `${withoutEnd(line, last.text)}${value} `,
  }));
  const heading = `${last.option.name}: ${describe(last.option, locale)}`;
  return { heading, suggestions: [...values, ...(last.text.trim() ? options : [])] };
}
