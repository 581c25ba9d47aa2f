import { type ParseError, parse } from 'jsonc-parser';

/** JSON that was edited by hand, with comments or trailing commas. Empty text gives `{}`, and broken text nothing. */
export function parseLeniently(text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    return errors.length > 0 ? undefined : (value ?? {});
  } catch {
    // Nested too deeply for the parser's stack.
    return undefined;
  }
}
