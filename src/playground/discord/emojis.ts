import { invalidBody } from './api-error.js';
import { newId } from './ids.js';
import type { Row } from './limits/components.js';

interface Emoji {
  id: string;
  name: string;
  /** A function, so that a picture need not be drawn until a page shows it. */
  picture(): Promise<Buffer>;
}

/** In the message of a refusal that the bot cannot foresee, and is expected to answer again after. */
export const INVALID_EMOJI = 'BUTTON_COMPONENT_INVALID_EMOJI';

/** The application's own emojis. */
export class Emojis {
  readonly byId = new Map<string, Emoji>();

  all(): Emoji[] {
    return [...this.byId.values()];
  }

  add(name: string, picture: Emoji['picture']): Emoji {
    const emoji = { id: newId(), name, picture };
    this.byId.set(emoji.id, emoji);
    return emoji;
  }

  /** An unknown emoji is harmless in text, but on a button or an option it fails the whole message. */
  check(rows: readonly Row[]): void {
    const problems = rows.flatMap(({ components }, row) =>
      components.flatMap((control, at) =>
        ('options' in control ? control.options : [control])
          .filter(({ emoji }) => emoji?.id && !this.byId.has(emoji.id))
          .map(() => `components[${row}].components[${at}].emoji.id[${INVALID_EMOJI}]: Invalid emoji`),
      ),
    );
    if (problems.length > 0) throw invalidBody(problems);
  }
}
