// Made by scripts/wire-types. Do not edit it.

type SeatId = number;
type ByLanguage = Record<string, string>;
type ClientMessage = Hello | Act | Read | Fetch | Ping | StandBy;
type HostMessage = View | Receipt | Understood | Fetched | Pong | Goodbye | Checkpoint | Redirect;
type Action = SitAction | AddPlayerAction | LeaveAction | SpeakAction | AddBotAction | RemoveAction | RenameAction | CloseRoomAction | LetBackInAction | ClaimSeatAction | AnswerClaimAction | TakeControlsAction | HandOverAction | JoinCrewAction | DealCrewsAction | PickSailAction | SoundHornAction | MuteHornsAction | VoteAction | DeclinePicturesAction | ChooseGameAction | ConfigureAction | AdjustAction | ReadyAction | PlayAction | StartAction | GoOnAction | PauseAction | ResumeAction | EndGameAction | PickHeirAction | PlayOnAction;
type Move = CountMove | GuessMove | AimMove | LiftMove | SwapMove | DoubtMove | RollMove | WriteMove;

interface Act {
  type: "act";
  id: string;
  step: number;
  action: SitAction | AddPlayerAction | LeaveAction | SpeakAction | AddBotAction | RemoveAction | RenameAction | CloseRoomAction | LetBackInAction | ClaimSeatAction | AnswerClaimAction | TakeControlsAction | HandOverAction | JoinCrewAction | DealCrewsAction | PickSailAction | SoundHornAction | MuteHornsAction | VoteAction | DeclinePicturesAction | ChooseGameAction | ConfigureAction | AdjustAction | ReadyAction | PlayAction | StartAction | GoOnAction | PauseAction | ResumeAction | EndGameAction | PickHeirAction | PlayOnAction;
}
interface AddBotAction {
  type: "add-bot";
  level?: Level;
}
interface AddPlayerAction {
  type: "add-player";
  name: string;
}
interface AdjustAction {
  type: "adjust";
  key: string;
  value: boolean | number | string | null;
}
interface Advice {
  best: Division;
  points: number;
  found: boolean;
}
interface AimMove {
  type: "aim";
  shift: -20 | -10 | 0 | 10 | 20;
  width: Width;
}
interface Alternative {
  value: boolean | number | string | null;
  label: Phrase;
  line?: Phrase | null;
}
interface AnswerClaimAction {
  type: "answer-claim";
  seat: number;
  allow: boolean;
}
interface Arrival {
  chart: SeaChart;
  before: Progress;
  stars: number;
  kept: boolean;
  bots: boolean;
  shines: boolean;
  is_news: boolean;
}
interface Asking {
  texts: Record<string, string>;
  units: Record<string, string>;
  most: number;
}
interface Beam {
  low: number;
  high: number;
  covers: [number, number] | null;
}
interface BeamLobby {
  type: "beam";
  packs: Array<PackChoice>;
  questions: number;
  enough: boolean;
  kinds: Array<string>;
  rounds: number;
  has_chart: boolean;
  chart: SeaChart | null;
  logbooks: Array<LogbookChoice>;
}
interface BeamMine {
  guessed: boolean;
  guess: Reading | null;
  aimed: boolean;
  aim: BeamOption | null;
  counted: boolean;
  count: number | null;
}
interface BeamOption {
  shift: -20 | -10 | 0 | 10 | 20;
  width: Width;
  points: number;
  beam: Beam | null;
}
interface BeamSettings {
  type: "beam";
  packs: Array<string>;
  kids: boolean;
  house_rules: Array<BeamHouseRule>;
  crews: number;
  rounds: number | null;
  about_us: boolean;
  read_aloud: boolean;
  quiz: boolean;
  shuffled: boolean;
  keeper: number | null;
  chart: boolean;
  light: number;
  logbook: number | null;
}
interface BeamView {
  type: "beam";
  phase: BeamPhase;
  round: number;
  rounds: number;
  total: number;
  best_possible: number;
  card: CardView | null;
  asking: Asking | null;
  ticks: Array<Tick>;
  active: number;
  quorum: number;
  playing: number;
  locked_in: number | null;
  guessed: number | null;
  beacon: number | null;
  first: Beam | null;
  options: Array<BeamOption>;
  reveal: Reveal | null;
  mine: BeamMine | null;
  outcomes: Array<Outcome>;
  results: Array<RoundResult>;
  crew: number | null;
  standings: Array<CrewStanding>;
  pennants: Array<Pennants>;
  keeper: number | null;
  lost_packs: boolean;
  themes: Record<string, Record<string, string>>;
  light: Light | null;
  arrival: Arrival | null;
}
interface CardView {
  texts: Record<string, string>;
  units: Record<string, string>;
  scale: Scale;
  year: boolean;
  picture: string | null;
  drawn: boolean;
  counted: number | null;
}
interface Checkpoint {
  type: "checkpoint";
  game: string;
  last: boolean;
}
interface ChooseGameAction {
  type: "choose-game";
  game: string;
}
interface Chosen {
  division: Division | null;
  points: number;
  pupils: number;
}
interface ClaimSeatAction {
  type: "claim-seat";
  seat: number | null;
}
interface CloseRoomAction {
  type: "close-room";
  closed: boolean;
}
interface ConfigureAction {
  type: "configure";
  settings: BeamSettings | DiceSettings | LessonSettings;
}
interface CountMove {
  type: "count";
  number: number | string | null;
}
interface Countdown {
  left: number | null;
  elapsed: number;
  speed: number;
}
interface CrewResult {
  crew: number;
  beam: Beam;
  width: Width;
  outcome: Outcome;
  points: number;
}
interface CrewStanding {
  crew: number;
  players: number;
  total: number;
  rounds: Array<number>;
  place: number;
  seat: number | null;
}
interface DealCrewsAction {
  type: "deal-crews";
  shuffle?: boolean;
}
interface DeclinePicturesAction {
  type: "decline-pictures";
  declined: boolean;
}
interface DiceLobby {
  type: "dice";
  target: number;
  coach: boolean;
  suggest_four_dice: boolean;
}
interface DiceMine {
  helped: boolean;
  rolled: boolean;
  locked_in: boolean;
  division: Division | null;
  written: string;
  misses: number;
  working: Array<WorkingLine>;
  advice: Advice | null;
  tally: Tally | null;
  seat: number | null;
}
interface DiceSettings {
  type: "dice";
  dice: 3 | 4;
  target: number | null;
  timer: number | null;
  coach: boolean | null;
  house_rules: Array<DiceHouseRule>;
  helped: Array<number>;
}
interface DiceView {
  type: "dice";
  phase: DicePhase;
  everyone: boolean;
  roll: number;
  target: number;
  last_lap: boolean;
  roller: number;
  next_roller: number | null;
  dice: Array<number>;
  divisors: Array<number>;
  standings: Array<Standing>;
  lines: Array<Line>;
  mine: DiceMine | null;
  waiting: Array<number>;
  passed: number | null;
}
interface Division {
  dividend: number;
  divisor: number;
}
interface Divisor {
  divisor: number;
  worked: number;
  slipped: number;
}
interface DoubtMove {
  type: "doubt";
  undo?: boolean;
}
interface EndGameAction {
  type: "end-game";
}
interface Fetch {
  type: "fetch";
  address: string;
}
interface Fetched {
  type: "fetched";
  address: string;
  image: string | null;
}
interface GoOnAction {
  type: "go-on";
}
interface Goodbye {
  type: "goodbye";
  reason: Farewell;
  protocol: number;
}
interface GuessMove {
  type: "guess";
  number: number | string;
}
interface HandOverAction {
  type: "hand-over";
  seat: number;
}
interface Heir {
  name: string;
  address: string;
}
interface Hello {
  type: "hello";
  protocol: number;
  token: string;
  pin?: string | null;
  shows?: Array<string>;
  ticket?: string | null;
}
interface JoinCrewAction {
  type: "join-crew";
  seat: number;
  crew: number;
  swap?: number | null;
}
interface LeaveAction {
  type: "leave";
  seat?: number | null;
}
interface LessonReport {
  pupils: Array<Pupil>;
  divisors: Array<Divisor>;
  findings: Array<Phrase>;
  columns: Array<Phrase>;
  slips: Record<string, Phrase>;
}
interface LessonSettings {
  type: "dice-lesson";
  rolls: number;
  dice: 3 | 4;
  divisors: Array<number>;
  exact: boolean;
  timer: number | null;
  helped: Array<number>;
  teacher: number | null;
}
interface LessonView {
  type: "dice-lesson";
  phase: DicePhase;
  roll: number;
  rolls: number;
  dice: Array<number>;
  divisors: Array<number>;
  pupils: number;
  done: number;
  chosen: Array<Chosen>;
  shares: Array<number>;
  mine: DiceMine | null;
  slate: Slate | null;
  report: LessonReport | null;
}
interface LetBackInAction {
  type: "let-back-in";
}
interface LiftMove {
  type: "lift";
}
interface Light {
  number: number;
  names: Record<string, string>;
  stories: Record<string, string>;
  theme: Array<string>;
  twists: Array<Twist>;
  scores: [number, number, number];
}
interface Line {
  seat: number;
  verdict: Verdict;
  points: number;
  division: Division | null;
  written: string;
  right: boolean;
  quotient: number;
  remainder: number;
  bonus: number;
  twins: Array<number>;
}
interface LobbyOption {
  key: string;
  label: Phrase;
  value: boolean | number | string | null;
  line: Phrase | null;
  kind: "choice" | "number" | "switch";
  group: "main" | "options" | "packs" | "quiz";
  choices: Array<Alternative>;
  least: number;
  most: number;
  step: number;
  released: boolean;
}
interface LogbookChoice {
  id: number;
  name: string;
}
interface Me {
  seats: Array<number>;
  seat: number | null;
  acting: number | null;
  shared: boolean;
  curtain: number | null;
  first_turn: boolean;
  host: boolean;
  watching: Watching | null;
  claim: number | null;
  namesake: number | null;
  moved: Moved | null;
  kept_out: boolean;
  vote: string;
  declines_pictures: boolean;
  heir: boolean;
  ticket: string | null;
}
interface MuteHornsAction {
  type: "mute-horns";
  muted: boolean;
}
interface Notice {
  key: string;
  words: Phrase;
  offers?: Array<Offer>;
  public?: boolean;
}
interface Offer {
  key: string;
  label: Phrase;
  actions: Array<SitAction | AddPlayerAction | LeaveAction | SpeakAction | AddBotAction | RemoveAction | RenameAction | CloseRoomAction | LetBackInAction | ClaimSeatAction | AnswerClaimAction | TakeControlsAction | HandOverAction | JoinCrewAction | DealCrewsAction | PickSailAction | SoundHornAction | MuteHornsAction | VoteAction | DeclinePicturesAction | ChooseGameAction | ConfigureAction | AdjustAction | ReadyAction | PlayAction | StartAction | GoOnAction | PauseAction | ResumeAction | EndGameAction | PickHeirAction | PlayOnAction>;
  line?: Phrase | null;
  on?: boolean;
}
interface OpenGuess {
  seat: number;
  crew: number;
  number: number;
  position: number;
  pennants: number;
  exact: boolean;
}
interface PackChoice {
  id: string;
  titles: Record<string, string>;
  questions: number;
  chosen: boolean;
  lacks: Array<string>;
  own: boolean;
}
interface PauseAction {
  type: "pause";
}
interface Pennants {
  seat: number;
  count: number;
  place: number | null;
  guessed: number;
  closest: number;
  near: number;
  exact: number;
}
interface Phrase {
  code?: string;
  args?: Record<string, number | string | Phrase | Array<string | Phrase>>;
  many?: string;
  texts?: Record<string, string>;
}
interface PickHeirAction {
  type: "pick-heir";
  address: string | null;
}
interface PickSailAction {
  type: "pick-sail";
  seat: number;
  colour: number;
}
interface Ping {
  type: "ping";
}
interface PlayAction {
  type: "play";
  move: CountMove | GuessMove | AimMove | LiftMove | SwapMove | DoubtMove | RollMove | WriteMove;
  seat?: number | null;
}
interface PlayOnAction {
  type: "play-on";
}
interface Player {
  seat: number;
  name: string;
  colour: number;
  host: boolean;
  bot: boolean;
  level: Level | null;
  away: boolean;
  gone: boolean;
  crew: number;
  horns: number;
  benched: boolean;
  outdated: boolean;
}
interface Pong {
  type: "pong";
}
interface Progress {
  stars?: number;
  unaided?: number;
  ships?: number;
  best?: number;
  lit?: boolean;
}
interface Pupil {
  seat: number;
  score: number;
  worked: number;
  right: number;
  work: Array<Try>;
  need?: Phrase | null;
  status?: Status | null;
}
interface Read {
  type: "read";
  text: string;
}
interface Reading {
  number: number;
  position: number;
}
interface ReadyAction {
  type: "ready";
  seat: number | null;
}
interface Receipt {
  type: "receipt";
  id: string;
  refusal: Refusal | null;
}
interface Redirect {
  type: "redirect";
  address: string;
  ticket: string | null;
}
interface RemoveAction {
  type: "remove";
  seat: number;
  keep_out?: boolean;
}
interface RenameAction {
  type: "rename";
  seat: number;
  name: string;
}
interface ResumeAction {
  type: "resume";
}
interface Reveal {
  result: RoundResult;
  explanations: Record<string, string>;
  shifts: Array<number>;
  widths: Array<number>;
  aimed: number;
  doubted: boolean;
  doubtable: boolean;
  pictures: Array<string>;
  guesses: Array<OpenGuess>;
}
interface RollMove {
  type: "roll";
}
interface RoundResult {
  card: CardView;
  answer: number;
  position: number;
  beacon: number;
  beam: Beam;
  shift: number;
  width: Width;
  outcome: Outcome;
  points: number;
  unsteered: number | null;
  about: boolean;
  answer_units: Record<string, string>;
  crews: Array<CrewResult>;
}
interface Rules {
  widths?: Array<"medium" | "narrow" | "wide">;
  shifts?: Array<-20 | -10 | 0 | 10 | 20>;
  seconds?: Record<string, number>;
  silent?: boolean;
  last_ship?: number;
  glimpse?: number;
}
interface Says {
  lines: Record<string, Phrase>;
  own: Record<string, Phrase>;
  notices: Array<Notice>;
  offers: Array<Offer>;
  games: Array<Offer>;
  ways: Array<Offer>;
  options: Array<LobbyOption>;
}
interface Scale {
  kind: "linear" | "log";
  min: number;
  max: number;
}
interface SeaChart {
  logbook: number;
  name: string;
  progress: Array<Progress>;
  lit: number;
  light: Light;
  following: Light | null;
}
interface SitAction {
  type: "sit";
  name: string;
  bot?: boolean;
}
interface Slate {
  score: number;
  tries: number;
  solved: Array<Division>;
  counted: Try | null;
  last: Try | null;
  may_try: boolean;
}
interface SoundHornAction {
  type: "sound-horn";
}
interface SpeakAction {
  type: "speak";
  language: string;
}
interface StandBy {
  type: "stand-by";
  port: number | null;
  name?: string;
  format?: number;
}
interface Standing {
  seat: number;
  score: number;
  gone: boolean;
  winner: boolean;
}
interface StartAction {
  type: "start";
  practice?: boolean;
}
interface SuccessionView {
  term: number;
  heir: Heir | null;
  earlier: string | null;
  host_name: string;
  awaited: number;
  news: News | null;
  volunteers: Array<Heir>;
}
interface SwapMove {
  type: "swap";
}
interface TakeControlsAction {
  type: "take-controls";
}
interface Tally {
  chosen: number;
  best: number;
  worked: number;
  right: number;
}
interface Twist {
  id: string;
  lines: Record<string, string>;
  rules: Rules;
}
interface Understood {
  type: "understood";
  text: string;
  reading: Reading | null;
  refusal: Refusal | null;
}
interface View<Settings = any, Lobby = any, Play = any> {
  type: "view";
  phase: string;
  step: number;
  room_id: string;
  room: string;
  game: string;
  games: Array<string>;
  invite: string | null;
  players: Array<Player>;
  me: Me;
  may: Array<Power>;
  clock: Countdown;
  paused: Paused | null;
  collecting: boolean;
  waiting: boolean;
  practice: boolean;
  settings: Settings;
  fewest_players: number;
  lobby: Lobby;
  play: Play;
  best: number | null;
  claims: Array<number>;
  unsaved: boolean;
  capacity: number;
  crews: number;
  queue: Array<string>;
  obstacle: Refusal | null;
  closed: boolean;
  kept_out: number;
  horns_muted: boolean;
  replayed: boolean;
  tonight: Record<string, number>;
  votes: Record<string, number>;
  succession: SuccessionView | null;
  says: Says;
}
interface VoteAction {
  type: "vote";
  theme: string;
}
interface WorkingLine {
  part: number;
  times: number;
  left: number;
}
interface WriteMove {
  type: "write";
  dividend: number;
  divisor: number;
  result?: string;
}
type BeamHouseRule = "double-time" | "live-count" | "no-timers" | "reveal-waits" | "two-players" | "aim-aloud" | "open-guesses";
type BeamPhase = "count" | "card" | "measure" | "first-beam" | "aim" | "fog" | "reveal" | "final";
type DiceHouseRule = "exact" | "no-ones";
type DicePhase = "roll" | "write" | "reveal" | "final";
type Farewell = "update-app" | "update-host" | "wrong-pin" | "too-many-pins" | "replaced" | "bad-message" | "too-big" | "too-fast" | "no-hello" | "crowded" | "closed";
type Level = 1 | 2 | 3;
type Moved = "claim-refused" | "seat-gone" | "seat-taken";
type News = "taken-over" | "merged";
type Outcome = "hit" | "near-miss" | "miss" | "no-quorum";
type Paused = "by-host" | "restored" | "slept";
type Power = "sit" | "add-player" | "ready" | "take-controls" | "start" | "practise" | "configure" | "add-bot" | "remove" | "hand-over" | "go-on" | "pause" | "resume" | "end-game" | "pick-sail" | "sound-horn" | "join-crew" | "deal-crews" | "keep-order" | "decline-pictures" | "play-on";
type Refusal = "not-host" | "not-your-seat" | "not-your-turn" | "not-now" | "too-early" | "too-late" | "paused" | "room-full" | "too-few-players" | "no-such-seat" | "no-such-game" | "bad-settings" | "empty-name" | "name-too-long" | "already-locked-in" | "crew-full" | "sail-taken" | "no-number" | "not-whole" | "range" | "misgrouped" | "metres-or-million" | "too-big" | "unreadable" | "off-the-scale" | "too-few-questions" | "over-the-limit" | "not-on-the-dice" | "no-dividing-by-one" | "divisor-not-allowed" | "unreadable-result";
type Slip = "big-remainder" | "dropped-zero" | "not-carried" | "one-off" | "no-remainder" | "as-decimal" | "left-over" | "other" | "nothing";
type Status = "stuck" | "working" | "in";
type Tick = [number: number, position: number, rank: number];
type Try = [roll: number, dividend: number, divisor: number, written: string, slip: Slip | null, points: number];
type Verdict = "scored" | "twin" | "wrong" | "nothing";
type Watching = "full" | "started" | "removed";
type Width = "narrow" | "medium" | "wide";
