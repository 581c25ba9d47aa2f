import { UserError } from '../text/user-error.js';

export interface Call {
  readonly module: string;
  readonly name: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so a refusal comes back as data. */
export type Outcome<Result> = { readonly result: Result } | { readonly refused: Pick<UserError, 'reasons' | 'code'> };

/** @public The entry of every worker thread: the pool calls it by name. */
export async function work({ module, name, input }: Call): Promise<Outcome<unknown>> {
  const exported = await import(`../${module}.js`);
  try {
    return { result: await exported[name](input) };
  } catch (error) {
    if (error instanceof UserError) return { refused: { reasons: error.reasons, code: error.code } };
    throw error;
  }
}
