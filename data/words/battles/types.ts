/*
 * The words of one language, as reports and players write them. Each entry lists phrases with ", " between them. Case
 * and accents do not matter. In the words of a report, `*` stands for the rest of a word, `…` for up to four words,
 * and `^` for the start of a line.
 */

/** The labels of a report's figures. */
interface Labels {
  /** The start of one of the game's own sentences, which always goes on with metal and crystal. */
  readonly debrisSentence: string;
  /** Everyday words too, so they count only beside figures. */
  readonly debris: string;
  readonly noDebris: string;
  readonly loot: string;
  /** A verb for the same, which may follow its figures: "70k crystal stolen". */
  readonly looted: string;
  readonly attackerLosses: string;
  /** Any other figures, which must not be taken for debris. */
  readonly otherLabel: string;
  readonly otherVerb: string;
}

/** The labels of a report's percentages. No other percentage counts. */
interface Chances {
  readonly moonChance: string;
  readonly destructionChance: string;
  readonly fleetChance: string;
  /** A label as only chat words it. */
  readonly chatChance: string;
}

/** What a report says without a figure. */
interface Outcomes {
  readonly moonFormed: string;
  /** The heading of an attack on a moon. */
  readonly moonAttack: string;
  readonly destroyed: string;
  readonly survived: string;
  readonly blocked: string;
  readonly fleetLost: string;
}

interface SmallWords {
  readonly metal: string;
  readonly crystal: string;
  readonly deuterium: string;
  readonly and: string;
  /** They change nothing between a label and its figures. */
  readonly filler: string;
  /** After a number, they make it something else than an amount that we can read: "5 minutes", "250 millones". */
  readonly counted: string;
  /** They turn a statement into a wish, a guess or a denial. */
  readonly hedge: string;
  /** It starts with a denial, but one that says nothing of the figure before it. */
  readonly noMoon: string;
  /** Those of the words for loot that may count the debris and the losses too. */
  readonly profit: string;
  /** The heading of a table whose resources are icons, so that a copy of it holds bare numbers. */
  readonly debrisTable: string;
}

/** The words of what is typed into a command. */
interface TypedWords {
  /** Between the entries of a list, or between players' names. */
  readonly joiner: string;
  /** "Attacker: 3 lf", "we lost 3 lf". */
  readonly side: string;
  readonly lost: string;
  readonly level: string;
  /** Never an attacker's name. */
  readonly waves: string;
  /** Between two numbers. */
  readonly times: string;
  readonly kilometres: string;
  readonly starOre: string;
  /** Metal and crystal together, as a report gives losses. */
  readonly valueUnits: string;
  /** Beside deuterium that a flight used, and in place of it. */
  readonly spent: string;
  readonly fuel: string;
  /** After a list that several players share. */
  readonly each: string;
  readonly together: string;
  readonly nothing: string;
  readonly total: string;
  /** Stands in for a player's name. */
  readonly placeholder: string;
  /** Stands for whoever is typing. */
  readonly self: string;
  /** Puts a setting back. */
  readonly reset: string;
}

export type Meaning = keyof (Labels & Chances & Outcomes & SmallWords & TypedWords);

export type BattleWords = Partial<Record<Meaning, string>> & {
  /** Names and short forms, by the unit's id. */
  readonly units?: Readonly<Record<string, string>>;
};
