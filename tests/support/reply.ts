import { ComponentType, MessageFlags } from 'discord.js';
import type { Answer, Exchange } from '../../src/playground/discord/exchange.js';
import type { FieldValue } from '../../src/playground/discord/inputs.js';
import { embedTexts } from '../../src/playground/discord/limits/message.js';
import type { Member } from '../../src/playground/discord/member.js';
import type { StandIn } from '../../src/playground/discord/stand-in.js';

type Pattern = string | RegExp;

/** The first item whose text is the pattern, or failing that holds it. */
function choose<T>(what: string, items: T[], pattern: Pattern, textsOf: (item: T) => (string | null | undefined)[]): T {
  const holds = (text: string) => (typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text));
  const found =
    items.find((item) => textsOf(item).some((text) => text === pattern)) ??
    items.find((item) => textsOf(item).some((text) => text && holds(text)));
  if (found) return found;
  throw new Error(`No ${what} matches ${pattern}. There are: ${items.map((item) => textsOf(item)[0]).join(' | ')}`);
}

function isUnfinished({ kind, message }: Answer): boolean {
  if (kind === 'defer' || kind === 'delete') return true;
  return message !== undefined && message.embeds.length + message.components.length + message.attachments.length === 0;
}

/** Waits for the bot's next answer that is neither a deferral nor a progress message. */
export async function replyTo(discord: StandIn, member: Member, exchange: Exchange, source?: Answer['message']) {
  let answer = await exchange.next();
  while (isUnfinished(answer)) answer = await exchange.next();
  return new Reply(discord, member, exchange, answer, source);
}

/** What a member sees at one moment. Acting on it gives a new Reply and leaves this one as it was. */
export class Reply {
  readonly #discord: StandIn;
  readonly #member: Member;
  readonly #exchange: Exchange;
  readonly #source: Answer['message'];

  /** An edit is the reply or the update that it stands for, since a busy bot may defer either. */
  readonly kind;
  readonly message;
  readonly modal;
  readonly embeds;
  readonly title;
  /** The content and all the text of the embeds, one part to a line. A clickable command reads `/craft`. */
  readonly text;
  readonly private;
  readonly buttons;
  readonly selects;
  readonly files;
  /** Whether the bot deferred, or said that it was working, before this answer. */
  readonly deferred;

  constructor(discord: StandIn, member: Member, exchange: Exchange, answer: Answer, source: Answer['message']) {
    this.#discord = discord;
    this.#member = member;
    this.#exchange = exchange;
    this.#source = source;
    const { content = '', embeds = [], components = [], attachments = [], flags = 0 } = answer.message ?? {};
    const controls = components.flatMap((row) => row.components);
    const editedKind = (exchange.answers[0].message?.flags ?? 0) & MessageFlags.Loading ? 'reply' : 'update';
    this.kind = answer.kind === 'edit' ? editedKind : answer.kind;
    this.message = answer.message;
    this.modal = answer.modal;
    this.embeds = embeds;
    this.title = embeds[0]?.title ?? '';
    this.text = [content, ...embeds.flatMap(embedTexts)]
      .filter(Boolean)
      .join('\n')
      .replace(/<(\/[a-z -]+):\d+>/g, '$1');
    this.private = (flags & MessageFlags.Ephemeral) !== 0;
    this.buttons = controls.filter((control) => control.type === ComponentType.Button);
    this.selects = controls.filter((control) => control.type === ComponentType.StringSelect);
    this.files = attachments.map(({ id, filename }) => ({ name: filename, data: discord.cdn.read(id) ?? Buffer.of() }));
    this.deferred = exchange.answers.slice(0, 1).some(isUnfinished);
  }

  /** The bytes of an attached file, by its name or part of it: `file('.json')`. */
  file(name: Pattern): Buffer {
    return choose('file', this.files, name, (file) => [file.name]).data;
  }

  /** Clicks a button, by its label or emoji. */
  async click(label: Pattern, { by = this.#member } = {}): Promise<Reply> {
    const enabled = this.buttons.filter((button) => !button.disabled);
    const { custom_id = '' } = choose('button', enabled, label, (button) => [button.label, button.emoji?.name]);
    return this.use(custom_id, undefined, { by });
  }

  /** Picks an option by its label, description or value: from any dropdown, or from the one at index `menu`. */
  async pick(option: Pattern, { by = this.#member, menu }: { by?: Member; menu?: number } = {}): Promise<Reply> {
    const options = this.selects
      .filter((select, at) => !select.disabled && at === (menu ?? at))
      .flatMap(({ custom_id, options }) => options.map((one) => ({ ...one, custom_id })));
    const { custom_id, value } = choose('option', options, option, (one) => [one.label, one.description, one.value]);
    return this.use(custom_id, [value], { by });
  }

  /** Sends any custom id from this message, be it forged or stale. With `values`, as a dropdown. */
  async use(customId: string, values?: string[], { by = this.#member } = {}): Promise<Reply> {
    if (!this.message) throw new Error(`The answer is a ${this.kind}, not a message`);
    return replyTo(this.#discord, by, by.use(this.message, customId, values), this.message);
  }

  /** Submits the modal. Fields are named by custom id or label; those left out keep what they held. */
  async submit(fields: Record<string, FieldValue> = {}): Promise<Reply> {
    if (!this.modal) throw new Error(`The answer is not a modal: ${this.text}`);
    const labels = this.modal.components.filter((part) => part.type === ComponentType.Label);
    const byId = Object.entries(fields).map(([name, value]) => [
      choose('field', labels, name, ({ label, component }) => [component.custom_id, label]).component.custom_id,
      value,
    ]);
    return replyTo(
      this.#discord,
      this.#member,
      this.#member.submit(this.modal, Object.fromEntries(byId), this.#source),
    );
  }

  /** What the bot says after this to the same interaction, such as a follow-up. */
  next(): Promise<Reply> {
    return replyTo(this.#discord, this.#member, this.#exchange, this.#source);
  }
}
