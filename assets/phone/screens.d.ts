// What the room hands to a game, and what a game hands back.

interface Tag {
  selector: string;
  props: Props;
  children: (Tag | string)[];
}
type Props = Record<string, unknown>;
type Child = Tag | string | false | null | undefined | Child[];

/** All that a screen is drawn from, at one moment. */
interface Page<Settings = any, Lobby = any, Play = any, Draft = any> {
  view: View<Settings, Lobby, Play>;
  /** This is a TV: it has no seat and no controls. */
  stage: boolean;
  /** The room that the element marked `data-picture` was given, in rem. */
  box: { width: number; height: number; /** In pixels. */ rem: number };
  /** Seconds on the clock, and the share of the step's time that they are. */
  left: number | null;
  share: number;
  /** Seconds into the step. Infinity if it was paused or joined late, and with reduced motion. */
  time: number;
  /** Asks for another frame. */
  animate(): void;
  /** From 0 to 1 between two values of `time`, asking for frames until it is 1. */
  progress(from: number, to: number): number;
  /** The half-made choice. It lasts as long as the step, through reloads too. */
  draft: Partial<Draft>;
  edit(changes: Partial<Draft>): void;
  /** What the room says in a slot, or "". A stage gets the public line, never a device's own. */
  line(slot: string): string;
  may(power: Power): boolean;
  /** False if the tap came too soon after its button appeared, and so nothing was sent. */
  act(action: Action): boolean;
  move(move: Move): void;
  /** A move would be taken now: the room is not paused, and no move is on its way. */
  free: boolean;
  /** The move that has no receipt yet. The draft is frozen meanwhile. */
  sending: Move | null;
  /** The host can be reached. */
  online: boolean;
  /** The host's latest reading, which may still be of an earlier text. */
  read(text: string): Understood | null;
  name(seat: SeatId | null): string;
}

/** One phase of a game, as the room is to frame it. */
interface Scene {
  status: Child;
  score: Child;
  /** What a screen reader is told. */
  says: string;
  body: Child;
  /** Under the body, or beside it on a phone that lies on its side. */
  below?: Child;
  /** What a stage plays as this moment begins. */
  sound?: Sound | false;
  /** The main button under the thumb, and a line over it. */
  dock?: Child;
  aboveDock?: Child;
  /** The keys of the offers that the scene draws itself, with room/offers.js. */
  places?: string[];
  /** A secret choice is open, and the last seconds are to be felt. */
  hurry?: boolean;
  /** Takes a key from a real keyboard, and says whether it did. */
  press?(key: string): boolean;
  /** A class for `main`. */
  layout?: string;
  /** The result is not on the screen yet, and nothing else may give it away. */
  untold?: boolean;
  /** Called once the document matches. True asks for the scene to be made again. */
  drawn?(): boolean | void;
}

type Sound =
  | "join"
  | "horn"
  | "lock-in"
  | "tick"
  | "sweep"
  | "hit"
  | "near-miss"
  | "miss"
  | "dice"
  | "victory"
  | "lit";

/** What opens over a scene. */
interface Sheet {
  body: Child;
  dock?: Child;
  /** With a layout of its own, it is laid out as a scene is. */
  layout?: string;
  below?: Child;
  key?: string;
  drawn?: Scene["drawn"];
}

/** A scene in its frame. */
interface Frame {
  body: Child;
  says?: string;
  /** Changes when another screen opens. */
  place: string;
  press?: Scene["press"];
  drawn?: Scene["drawn"];
  layout?: string;
  /** A sound, and what tells this playing of it from the next. */
  cue?: [Sound, number] | false;
}

interface Listener {
  changed(): void;
  refused(why: string): void;
  /** The host has taken a move. */
  moved(move: Move): void;
}

interface Game {
  /** Its style sheets, from the top of the page. A rule for a TV begins with `.stage`. */
  styles: string[];
  /** The moves that lock a choice in. */
  locksIn: string[];
  /** Who answered when is a secret. */
  discreet?: boolean;
  /** The full rules. */
  help(): Child;
  /** For a game that has a lobby of its own, in place of the usual one or around it. */
  lobby?(page: Page, usual: Scene, shell: Shell): Scene;
  scene(page: Page): Scene;
}

/** Where the room may go if its host is lost, and what this device would show there. */
interface Course {
  room: string;
  succession: NonNullable<View["succession"]>;
  ticket: string | null;
  /** It has a seat, or a place in the queue. */
  aboard: boolean;
}

/** What this browser keeps between visits. */
interface Memory {
  version: 1;
  token?: string;
  name?: string;
  language?: string;
  pin?: string;
  switches?: Record<string, boolean>;
  secondLanguage?: string;
  draft?: { key: string; value: object; unsent?: boolean };
  course?: Course;
  /** Just come from another host, and not yet let in here. */
  arrival?: { ticket?: string; aboard: boolean };
  pending?: { room: string; acts: Act[] };
}

/** What is open on this device alone. */
interface Local {
  sheet: string | SeatId | null;
  /** The button that waits for a second tap. */
  sure: string | null;
  toast: string;
  /** What is in the open sheet's field. */
  typed: string | null;
  /** The full crew into which the open sheet's player is to be swapped. */
  swap: number | null;
  /** The visitor chose to watch. */
  looking: boolean;
}

/** What the room's own screens can do to the page. */
interface Shell {
  local: Local;
  set(changes: Partial<Local>): void;
  speak(language: string): void;
}

interface Words {
  messages: Record<string, string | string[]>;
  refusals: Record<string, string>;
  farewells: Record<string, string>;
}
