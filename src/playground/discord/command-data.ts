import { ApplicationCommandType } from 'discord.js';
import { refusal } from '../../text/user-error.js';
import type { Inputs, OptionValue } from './inputs.js';
import { isSubcommand, type Option, type RegisteredCommand } from './limits/commands.js';

export type OptionValues = Record<string, OptionValue | undefined>;

/** Something a member can run, such as `craft` or `alliance show`. */
export interface SlashCommand {
  path: string;
  command: RegisteredCommand;
  subcommand?: Option;
  options: Option[];
}

export function slashCommands(commands: RegisteredCommand[]): SlashCommand[] {
  return commands.flatMap((command): SlashCommand[] => {
    const { type, name, options = [] } = command;
    if (type !== ApplicationCommandType.ChatInput) return [];
    if (!options.some(isSubcommand)) return [{ path: name, command, options }];
    return options.map((one) => ({
      path: `${name} ${one.name}`,
      command,
      subcommand: one,
      options: one.options ?? [],
    }));
  });
}

export function findSlashCommand(commands: RegisteredCommand[], path: string): SlashCommand {
  const named = commands.filter(({ name }) => name === path.split(' ')[0]);
  const found = slashCommands(named).find((candidate) => candidate.path === path);
  if (!found) throw refusal('playground.noCommand', { command: `/${path}` });
  return found;
}

/** The `data` of a slash command, or with `focused` of an autocomplete request, in which options may be missing. */
export function commandData(slash: SlashCommand, values: OptionValues, inputs: Inputs, focused?: string): object {
  const given = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = slash.options.find((candidate) => candidate.name === name);
    if (!option) throw new TypeError(`/${slash.path} has no option ${name}.`);
    if (name !== focused) return { name, type: option.type, value: inputs.option(option, value) };
    if (!option.autocomplete) throw new TypeError(`${name} has no autocomplete.`);
    return { name, type: option.type, value: String(value), focused: true };
  });
  const missing = slash.options.find(({ name, required }) => required && !given.some((one) => one.name === name));
  if (missing && !focused) throw refusal('playground.required', { name: missing.name });

  const { subcommand } = slash;
  const options = subcommand ? [{ name: subcommand.name, type: subcommand.type, options: given }] : given;
  const { id, name, type } = slash.command;
  return { id, name, type, options, resolved: inputs.resolved };
}
