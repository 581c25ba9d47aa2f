import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord-api-types/v10';
import type { Translator } from '../../text/translator.js';
import type { Card, File, Icons } from '../card.js';
import { renderControls } from './controls.js';
import { renderEmbed } from './embed.js';
import { turnToPage } from './pages.js';

export interface RenderedMessage {
  readonly embeds: APIEmbed[];
  readonly components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  readonly files: readonly File[];
}

/** A card as a message that is within all of Discord's limits. */
export function render(t: Translator, whole: Card, icons?: Icons, { iconsOnControls = true } = {}): RenderedMessage {
  const { card, position } = turnToPage(t, whole);
  return {
    embeds: [renderEmbed(t, card, icons)],
    components: renderControls(card.controls ?? [], position, iconsOnControls ? icons : undefined),
    files: card.files ?? [],
  };
}
