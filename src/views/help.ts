import { z } from 'zod';
import { groupBy } from '../lib/collections.js';
import type { PlainKey } from '../text/message.js';
import type { Translator } from '../text/translator.js';
import { button, type Card, type Line, type Menu, menu } from './card.js';
import { customId } from './custom-id.js';

export const helpMenuId = customId('help.command', z.tuple([]));
export const helpOverviewId = customId('help.overview', z.tuple([]));

export type Topic = 'minecraft' | 'xterium' | 'settings';

/** A command without subcommands, or one subcommand. */
interface Usage {
  /** In full, such as `alliance show`. */
  readonly name: string;
  readonly description: PlainKey;
  readonly example: string | undefined;
  readonly managersOnly: boolean;
  readonly isFirstStep: boolean;
}

interface CommandHelp {
  readonly topic: Topic;
  readonly name: string;
  /** As the member's Discord shows it, which for a command on a message depends on the locale. */
  readonly shownName: string;
  readonly isSlash: boolean;
  readonly usages: readonly Usage[];
}

const lockOf = ({ managersOnly }: Usage): string => (managersOnly ? '\u00a0🔒' : '');
const titleOf = ({ name, shownName, isSlash }: CommandHelp): string => (isSlash ? `/${name}` : shownName);
const exampleOf = (usage: Usage): string => `\`/${[usage.name, usage.example].join(' ').trim()}\`${lockOf(usage)}`;
const shortNameOf = (command: CommandHelp, { name }: Usage): string => name.slice(command.name.length + 1);

function commandMenu(t: Translator, commands: readonly CommandHelp[], shown?: CommandHelp): Menu {
  const options = commands.map((command) => ({
    value: command.name,
    label: titleOf(command),
    description: command.usages.map((usage) => shortNameOf(command, usage) || t(usage.description)).join(', '),
    selected: command === shown,
  }));
  return menu(helpMenuId.make(), t('help.pick'), options);
}

/** Only a subcommand can be clicked, so one stands for its group: the first that anyone may run, if there is one. */
const entryOf = ({ usages }: CommandHelp): Usage[] =>
  [...usages.filter(({ managersOnly }) => !managersOnly), ...usages].slice(0, 1);

function topicLines(t: Translator, commands: readonly CommandHelp[]): Line[] {
  const others = commands.filter(({ isSlash, usages }) => isSlash && !usages.some(({ isFirstStep }) => isFirstStep));
  const onMessage = commands.filter(({ isSlash }) => !isSlash).map(({ shownName }) => `**${shownName}**`);
  const names = others.flatMap(entryOf).map((usage) => `\`/${usage.name}\``);
  if (onMessage.length > 0) names.push(t('help.onMessage', { names: onMessage.join(', ') }));
  return [
    ...commands.flatMap(({ usages }) => usages.filter(({ isFirstStep }) => isFirstStep).map(exampleOf)),
    names.join(' · '),
  ];
}

/** An example of each first step, and the other commands by name. What each does is one pick away. */
export function helpView(t: Translator, commands: readonly CommandHelp[], { canHideGame = false } = {}): Card {
  const notes = [`-# ${t('help.privacy')}`, canHideGame && `-# ${t('help.hideGame')}`];
  return {
    colour: 'neutral',
    title: t('help.title'),
    sections: [...groupBy(commands, ({ topic }) => topic)].map(([topic, own]) => ({
      heading: t(`help.topic.${topic}`),
      lines: [...topicLines(t, own), ...(topic === 'settings' ? notes : [])],
    })),
    controls: [commandMenu(t, commands)],
  };
}

export function commandHelpView(t: Translator, commands: readonly CommandHelp[], command: CommandHelp): Card {
  const lines = command.usages.flatMap((usage) =>
    command.isSlash
      ? [exampleOf(usage), `-# ${t(usage.description)}`]
      : [t(usage.description), `-# ${t('help.messageCommand')}`],
  );
  return {
    colour: 'neutral',
    title: titleOf(command),
    sections: [{ lines }],
    footer: [command.usages.some(({ managersOnly }) => managersOnly) && t('help.managersOnly')],
    controls: [commandMenu(t, commands, command), [button(helpOverviewId.make(), t('help.back'))]],
  };
}
