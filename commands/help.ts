import { z } from 'zod';
import { replyPrivately, update } from '../src/bot/answer.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { onButton, onInput } from '../src/bot/route.js';
import { games } from '../src/config.js';
import { commandHelpView, helpMenuId, helpOverviewId, helpView, type Topic } from '../src/views/help.js';

/** What a newcomer does first. The overview shows these with their examples. */
const FIRST_STEPS = ['craft', 'build', 'project start', 'project claim', 'project deliver', 'moonchance', 'bonus'];

/** It is made from the other commands, so a new one appears in it unasked. */
export function helpFor(topics: readonly { topic: Topic; commands: readonly Command[] }[]): Command {
  const commandsIn = (locale: string) =>
    topics.flatMap(({ topic, commands }) =>
      commands.map(({ definition, runnables }) => ({
        topic,
        name: definition.name,
        shownName:
          Object.entries(definition.name_localizations ?? {}).find(([code]) => code === locale)?.[1] ?? definition.name,
        isSlash: 'description' in definition,
        usages: [...runnables].map(([name, runnable]) => ({
          ...runnable,
          name,
          isFirstStep: FIRST_STEPS.includes(name),
        })),
      })),
    );
  const hasAllGames = games.every((game) => topics.some(({ topic }) => topic === game));
  const overview = ({ t, locale, isManager, isUserInstall }: Context) =>
    helpView(t, commandsIn(locale), { canHideGame: hasAllGames && isManager && !isUserInstall });

  const onPick = onInput(helpMenuId, z.string(), (_args, picked, context) => {
    const commands = commandsIn(context.locale);
    const command = commands.find(({ name }) => name === picked);
    return update(command ? commandHelpView(context.t, commands, command) : overview(context));
  });
  return slashCommand({
    name: 'help',
    description: 'help.description',
    example: '',
    options: z.object({}),
    routes: [onPick, onButton(helpOverviewId, (_args, context) => update(overview(context)))],
    run: (_options, context) => replyPrivately(overview(context)),
  });
}
