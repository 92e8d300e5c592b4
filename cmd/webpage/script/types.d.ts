// What the scripts share with the Go program. They are joined into one module, in the order of
// their list in build.go, and so see each other's names.

// From Go's wasm_exec.js.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// From render/internal/ui, which explains each field. Places and sizes are in dots of the screen.
type Area = { x: number; y: number; w: number; h: number };
type Part = { style: string; text: string };
type Label = { x: number; y: number; align: 0 | 1 | 2; size: number; parts: Part[] };
type Mover = { key: string; x: number; y: number; fall: number; shapes: string; caption: { x: number; y: number; text: string } };
type Pixels = { area: Area; columns: number };
type FixedPlace = "undo" | "back" | "play" | "on" | "answer";
type Place = FixedPlace | "switch" | "at hand" | "if there is room" | "one tap further";
type KeyButton = { key: number; keyName: string; label: string; place: Place; repeats: boolean; endsPair: boolean; disabled: boolean };
type Switch = { text: string; inWords: string; isOn: boolean; isChosen: boolean };
type SwitchRow = { name: string; switches: Switch[] };
type ListView = { area: Area; first: number; at: number; rows: string[][] | null; removable: number; across: number };
type PromptView = { label: string; note: Part; text: string; earlier: string[]; wantsCount: boolean };
type HelpView = { about: string; rows: { keys: string; help: string; buttons?: KeyButton[] }[] };
type Download = { name: string; width: number };
type Paragraph = Part & { aside: string; isApart: boolean };
type Prose = { area: Area; paragraphs: Paragraph[]; newest: number };

type View = {
  subject: string;
  state: string;
  note: Part;
  spoken: string;
  brief: string;
  shapes: string;
  movers?: Mover[];
  pixels?: Pixels[];
  labels?: Label[];
  prose?: Prose[];
  rate: number;
  buttons: KeyButton[];
  usesWheel: boolean;
  switches?: SwitchRow[];
  list: ListView | null;
  prompt: PromptView | null;
  help: HelpView | null;
  download: Download | null;
  wantsLink: boolean;
};

type PageInput =
  | { kind: "key" | "paste" | "answer" | "uncopied"; text: string }
  | { kind: "button"; key: number }
  | { kind: "pick" | "remove"; row: number }
  | { kind: "flip"; row: number; place: number }
  | { kind: "tap"; x: number; y: number; right: boolean; again: boolean }
  | { kind: "grab" | "drag"; x: number; y: number }
  | { kind: "resize" | "copied" };

type Listener = (input: string) => void;
type ScreenName = "watch" | "lab" | "life" | "game" | "nim";

// From render/address.
type ScreenPlace = { screen: ScreenName; text: string; stop: string; layers: number; isReturnedTo: boolean; isQuiz: boolean };
