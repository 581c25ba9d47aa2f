import { attempt, UserError } from './user-error.js';

/** Reads every input, and refuses with the reasons of all that are bad, so that one correction is enough. */
export function readEach<Input, Value>(inputs: readonly Input[], read: (input: Input) => Value): Value[] {
  const results = inputs.map((input) => attempt(() => read(input)));
  const [first, ...others] = results.flatMap((result) => (result instanceof UserError ? result.reasons : []));
  if (first) throw new UserError([first, ...others]);
  return results.filter((result): result is Value => !(result instanceof UserError));
}

/** `readEach` for readers of different kinds. */
export function readTogether<const Values extends readonly unknown[]>(
  readers: { readonly [At in keyof Values]: () => Values[At] },
): Values;
export function readTogether(readers: readonly (() => unknown)[]): unknown[] {
  return readEach(readers, (read) => read());
}

/** Has a refusal name the option, or the cell of a sheet, that was being read. The name is shown as it is. */
export function readNamed<Value>(option: string, read: () => Value): Value {
  const result = attempt(read);
  if (!(result instanceof UserError)) return result;
  const [first, ...others] = result.reasons;
  throw new UserError([{ ...first, option }, ...others.map((reason) => ({ ...reason, option }))]);
}

/** Runs a reader for each option of a command. A refusal names every option that is at fault. */
export function readOptions<Values>(readers: { readonly [Option in keyof Values]: () => Values[Option] }): Values;
export function readOptions(readers: Readonly<Record<string, () => unknown>>): Record<string, unknown> {
  return Object.fromEntries(readEach(Object.entries(readers), ([option, read]) => [option, readNamed(option, read)]));
}

/** The reader of an option that may be left out. */
export const ifGiven =
  <Value>(text: string | undefined, read: (text: string) => Value) =>
  (): Value | undefined =>
    text === undefined ? undefined : read(text);
