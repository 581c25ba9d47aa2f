import type { en } from '../../data/locales/en/index.js';

type English = typeof en;

export type MessageKey = keyof English;

/** Splits an ICU message at each `{`, and reads the argument that starts there, if one does. */
type Arguments<Text extends string, Found = unknown> = Text extends `${string}{${infer Rest}`
  ? Arguments<Rest, Found & Argument<Rest extends `${infer Body}}${string}` ? Body : never>>
  : Found;

type Argument<Body extends string> = Body extends `${infer Name}, ${'number' | 'plural'}${string}`
  ? Named<Name, number | bigint>
  : Named<Body, string>;

/** The branches of a plural are not arguments. They are told apart by holding `#` or a space. */
type Named<Name extends string, Value> = Name extends `${string}${' ' | '#' | '{'}${string}`
  ? unknown
  : Record<Name, Value>;

/** What a key must be followed by: `{name}` takes a string; `{n, number}` and `{n, plural, …}` take a number. */
export type MessageValues<Key extends MessageKey> = Key extends MessageKey
  ? unknown extends Arguments<English[Key]>
    ? []
    : [values: Arguments<English[Key]> & Values]
  : never;

/** A key whose message takes no values. */
export type PlainKey = { [Key in MessageKey]: MessageValues<Key> extends [] ? Key : never }[MessageKey];

export type Values = Readonly<Record<string, string | number | bigint>>;

/** Text that is not yet in any language. It is plain data, so it can cross to a worker thread and back. */
export interface Message {
  readonly key: MessageKey;
  readonly values?: Values | undefined;
  /** The command's option that a refusal is about. */
  readonly option?: string;
  /** The row of a list that it is about, where its own words do not quote it. */
  readonly row?: string;
}

export function message<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): Message;
export function message(key: MessageKey, values?: Values): Message {
  return { key, values };
}
