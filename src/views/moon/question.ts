import type { Button, Card, ControlRow } from '../card.js';

const BUTTONS_IN_A_ROW = 5;

/** Asks which reading of an input is meant. It is sent in private. */
export function questionView(question: string, readings: readonly Button[], ...more: ControlRow[]): Card {
  const rows = Array.from({ length: Math.ceil(readings.length / BUTTONS_IN_A_ROW) }, (_, row) =>
    readings.slice(row * BUTTONS_IN_A_ROW, (row + 1) * BUTTONS_IN_A_ROW),
  );
  return { colour: 'neutral', sections: [{ lines: [question] }], controls: [...rows, ...more] };
}
