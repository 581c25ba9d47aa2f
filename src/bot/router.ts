import { refusal } from '../text/user-error.js';
import { splitCustomId } from '../views/custom-id.js';
import { limits } from '../views/limits.js';
import { clip } from '../views/text.js';
import type { Answer } from './answer.js';
import type { Choice } from './choices.js';
import type { Command, Runnable } from './command.js';
import { type Context, requireManager } from './context.js';
import { suggesterOf } from './options.js';
import type { Action } from './request.js';
import type { Route } from './route.js';

export type Autocomplete = Extract<Action, { kind: 'autocomplete' }>;

/** Finds the handler of a command by its name, and that of a control by the name in its custom id. */
export class Router {
  private readonly runnables: ReadonlyMap<string, Runnable>;
  private readonly routes: ReadonlyMap<string, Route>;

  constructor(commands: readonly Command[]) {
    this.runnables = new Map(commands.flatMap((command) => [...command.runnables]));
    const routes = [...this.runnables.values()].flatMap((runnable) => runnable.routes);
    this.routes = new Map(routes.map((route) => [route.name, route]));
  }

  async answer(action: Exclude<Action, Autocomplete>, context: Context): Promise<Answer> {
    if (action.kind === 'command') {
      const runnable = this.runnable(action.name);
      if (runnable.managersOnly) requireManager(context);
      return runnable.run(action.values, context);
    }
    const route = this.routeOf(action);
    if (!route) throw refusal('error.staleControl');
    return route.handle(splitCustomId(action.customId).args, action.input, context);
  }

  async suggest({ name, values, focused }: Autocomplete, context: Context): Promise<Choice[]> {
    const choices = await suggesterOf(this.runnable(name).options, focused)?.(String(values[focused]), context, values);
    return (choices ?? [])
      .filter((choice) => choice.value.length <= limits.optionText)
      .slice(0, limits.options)
      .map((choice) => ({ ...choice, name: clip(choice.name, limits.optionText) }));
  }

  routeOf(action: Action): Route | undefined {
    return action.kind === 'control' ? this.routes.get(splitCustomId(action.customId).name) : undefined;
  }

  /** For logs and metrics. It is one of our own names or `unknown`, and never text that a member made up. */
  nameOf(action: Action): string {
    if (action.kind === 'control') return this.routeOf(action)?.name ?? 'unknown';
    if (!this.runnables.has(action.name)) return 'unknown';
    return action.kind === 'autocomplete' ? `/${action.name} autocomplete` : `/${action.name}`;
  }

  private runnable(name: string): Runnable {
    const found = this.runnables.get(name);
    if (!found) throw refusal('error.unknownCommand');
    return found;
  }
}
