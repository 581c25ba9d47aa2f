import { RESTJSONErrorCodes as Code } from 'discord.js';
import { z } from 'zod';
import { ApiError, invalidBody, parseBody } from './api-error.js';
import { newId } from './ids.js';
import type { Row } from './limits/components.js';

export interface Emoji {
  id: string;
  name: string;
}

/** A function, so that a picture need not be drawn until a page shows it. */
type Picture = () => Promise<Buffer>;

const MAX_EMOJIS = 2000;
const MAX_PICTURE_BYTES = 256 * 1024;
const DATA_URI = /^data:image\/(?:png|jpeg|gif|webp);base64,/;

const uploadBody = z.object({
  name: z.string().regex(/^\w{2,32}$/, 'must be 2 to 32 letters, digits or underscores'),
  image: z
    .string()
    .regex(DATA_URI, 'must be a picture as a data URI')
    .transform((uri) => Buffer.from(uri.replace(DATA_URI, ''), 'base64'))
    .refine(({ length }) => length > 0 && length <= MAX_PICTURE_BYTES, 'must be a picture of 256 KiB at most'),
});

/** A refusal that the bot cannot foresee, and is expected to answer again after. */
export class UnknownEmojiError extends ApiError {
  constructor(problems: readonly string[]) {
    super(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${problems.join('; ')}`);
  }
}

/** The application's own emojis. */
export class Emojis {
  private readonly byName = new Map<string, Emoji>();
  private readonly pictures = new Map<string, Picture>();

  all(): Emoji[] {
    return [...this.byName.values()];
  }

  add(name: string, picture: Picture): Emoji {
    if (this.byName.has(name)) throw invalidBody([`name: ${name} is already taken`]);
    if (this.byName.size >= MAX_EMOJIS) {
      throw new ApiError(400, Code.MaximumNumberOfEmojisReached, `Maximum number of emojis reached (${MAX_EMOJIS})`);
    }
    const emoji = { id: newId(), name };
    this.byName.set(name, emoji);
    this.pictures.set(emoji.id, picture);
    return emoji;
  }

  upload(json: unknown): Emoji {
    const { name, image } = parseBody(uploadBody, json);
    return this.add(name, async () => image);
  }

  /** As the operator can in the Developer Portal. */
  remove(name: string): void {
    this.pictures.delete(this.byName.get(name)?.id ?? '');
    this.byName.delete(name);
  }

  async picture(id: string): Promise<Buffer | undefined> {
    return this.pictures.get(id)?.();
  }

  /** An unknown emoji is harmless in text, but on a button or an option it fails the whole message. */
  check(rows: readonly Row[]): void {
    const problems = rows.flatMap(({ components }, row) =>
      components.flatMap((control, at) =>
        ('options' in control ? control.options : 'style' in control ? [control] : [])
          .filter(({ emoji }) => emoji?.id && !this.pictures.has(emoji.id))
          .map(() => `components[${row}].components[${at}].emoji.id[BUTTON_COMPONENT_INVALID_EMOJI]: Invalid emoji`),
      ),
    );
    if (problems.length > 0) throw new UnknownEmojiError(problems);
  }
}
