// What crosses the bridge. The engine's side is in ersgame/page/ and ersgame/progress/.

/** A card's text, such as "7h". */
export type Card = string;
export type Pairs = [string, string][];
export type MarkedCard = { card: Card; marked: boolean };
export type Pattern = { name: string; label: string; call: string; example: MarkedCard[] };

export interface Seat {
  name: string;
  cards: number;
  state: "" | "empty" | "out" | "jailed" | "owes" | "barred" | "winner";
  active: boolean;
  team: "" | "ours" | "theirs";
}

export interface Pile {
  faceUp: number;
  burned: number;
  fan: Card[];
  fanWidth: number;
  showsFirst: boolean;
  first: Card | null;
  label: string;
}

export interface View {
  mode: "game" | "drill";
  phase: "playing" | "paused" | "lead-in" | "over";
  news: string;
  /** Counts the news, so that the same words twice are announced twice. */
  bulletin: number;
  prompt: string;
  seats: Seat[];
  pile: Pile;
  chances: number;
  facts: { kind: string; text: string }[];
  countdown: { total: number; left: number; running: boolean; text: string } | null;
  untimed: boolean;
  canPlay: boolean;
  canSlap: boolean;
  canPass: boolean;
  canSkip: boolean;
}

export type Callout = {
  type: "slap" | "foul" | "late";
  seat: number;
  title: string;
  detail: string;
  cards?: MarkedCard[];
};
export type Take = {
  type: "take";
  seat: number | null;
  count: number;
  fan: Card[];
  losers: number[];
};
export type Cue =
  | { type: "deal" }
  | { type: "lay"; seat: number | null }
  | { type: "pay"; seat: number; to: number | null }
  | Take
  | Callout;

export interface Option {
  name: string;
  label: string;
  group: string;
  hint: string;
  value: string;
  isSwitch: boolean;
  choices: Pairs;
  range: [number, number] | null;
  dealsAgain: boolean;
  obstacle: string;
  example: MarkedCard[];
}

export interface Setup {
  game: string;
  seed: string;
  daily: string;
  address: Pairs;
  wins: number;
  games: number;
  legend: Pattern[];
  summary: string[];
  options: Option[];
  presets: { name: string; label: string; active: boolean; dealsAgain: boolean }[];
  preferences: { name: string; label: string; hint: string; on: boolean }[];
  keys: { action: string; label: string; keys: string[] }[];
}

export interface Reply<Answer = unknown> {
  view: View;
  cues: Cue[];
  /** Only when it has changed. */
  setup: Setup | null;
  /** When to send a tick, on the page's clock. */
  wake: number | null;
  /** The engine is waiting to hear that this view is on screen. */
  stamp: boolean;
  writes: [string, string | null][];
  /** A new game has had its first save, so there may be one too many. */
  tidy: boolean;
  notices: string[];
  answer: Answer;
  refusal: string | null;
}

export interface Moment {
  title: string;
  figure: string;
  who: string;
  frames: { fan: Card[]; text: string }[];
}

export interface Review {
  won: boolean;
  winners: number[];
  reason: "all-cards" | "limit";
  headline: string;
  detail: string;
  cardsLaid: number;
  names: string[];
  chart: [number[], ...number[][]];
  moments: Moment[];
  suggestion: { value: string; label: string; why: string } | null;
  daily: { streak: number; text: string } | null;
  hasOtherGame: boolean;
}

export interface Stats {
  games: number;
  results: { skill: string; wins: number; games: number }[];
  slaps: Record<"won" | "lost" | "missed" | "wrong", number>;
  patterns: (Pattern & { median: number | null; best: number })[];
  recentMedian: number | null;
  trend: number[];
  skills: { label: string; ms: number }[];
}

export interface Practice {
  daily: {
    date: string;
    patterns: Pattern[];
    limit: number;
    streak: number;
    result: string | null;
  };
  patterns: Pattern[];
  inPlay: string[];
  weakest: string[];
  bestDrill: number;
}

export interface DrillResult {
  score: number;
  hits: number;
  missed: number;
  wrong: number;
  accuracy: number;
  median: number | null;
  best: number;
  recent: number[];
  patterns: string[];
}

/** The commands that answer with something. */
export interface Answers {
  share: Pairs;
  finish: Review;
  stats: Stats;
  custom_skill: { mean: number; match: number | null; skills: Stats["skills"] };
  practice: Practice;
  finish_drill: DrillResult;
  export: string;
  import: { message: string; reopen: Pairs | null };
  [command: string]: unknown;
}

/** What boot.js hands to the app. */
export interface Boot {
  call(request: string): string;
  halt(title: string, cause: string, action?: string): void;
  hosted: boolean;
  lazyFiles: string[];
  deckWasTapped(): boolean;
}
