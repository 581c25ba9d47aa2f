import { expect, test } from 'vitest';
import { withCommandLinks } from '../../src/views/command-links.js';
import { noticeView } from '../../src/views/notice.js';
import { quote } from '../../src/views/text.js';
import { textOf } from '../support/cards.js';

const ids = new Map([
  ['craft', '1'],
  ['project claim', '2'],
]);

test.each([
  ['Run `/craft` or `/project claim`.', 'Run </craft:1> or </project claim:2>.'],
  ['/craft again, or see /project claim.', '</craft:1> again, or see </project claim:2>.'],
  ['Try `/project claim item:raw iron`', 'Try </project claim:2> `item:raw iron`'],
  [`\`/craft item:${quote('stick')}\``, '</craft:1> `item:stick`'],
  ['`/project`, /crafting, `/moonchance`, a/craft, 1/2', '`/project`, /crafting, `/moonchance`, a/craft, 1/2'],
  ['`type /craft`\n```\n/craft\n```', '`type /craft`\n```\n/craft\n```'],
  [`No item “${quote('a /craft')}”`, 'No item “a /craft”'],
])('%j is sent as %j', (line, sent) => {
  expect(textOf(withCommandLinks(noticeView(line), ids))).toBe(sent);
});

test('a footer’s hint moves above the footer, where it can be clicked', () => {
  const card = { ...noticeView('Done'), footer: ['Version 1/2', 'Next: /craft'] };
  expect(textOf(withCommandLinks(card, ids))).toBe('Done\n\n-# Next: </craft:1>\nVersion 1/2');
});
