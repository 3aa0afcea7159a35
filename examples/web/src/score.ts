// The view in which a score is checked, stepped through and translated.

import { Stage } from "./board/stage";
import { byId, fill, onClick } from "./dom";
import { Editor, type Mark } from "./editor";
import { download } from "./files";
import type { Inventions } from "./invent";
import { showMoves } from "./move_list";
import { grouped } from "./rule_notes";
import { Score, type Choices, type Ply, type Report } from "./rules";
import { recall, remember } from "./storage";
import { VariantPicker } from "./variant_picker";
import { capitalised, counted } from "./words";

const SAMPLE = `[White "Légal"]
[Black "Saint Brie"]

1. P-K4       P-K4
2. Kt-B3      P-Q3
3. B-B4       B-Kt5
4. QKt-B3     P-KKt3
5. KtxP       BxQ
6. BxPch      K-K2
7. Kt-Q5 mate 1-0

[White "Marten"]
[Black "Otter"]
[Variant "sphere"]

1. Cf3 Cc6 2. Cb1-X-g1 f5 3. e4 g5 4. Cxe5 fxe4 5. Dh6 *
`;

/** From places in UTF-8, which the crates give, to indices of the text. It is quick if asked in order. */
function indices(text: string): (offset: number) => number {
  const [bytes, decoder] = [new TextEncoder().encode(text), new TextDecoder("utf-8", { ignoreBOM: true })];
  let [done, index] = [0, 0];
  return (offset) => {
    const between = decoder.decode(bytes.subarray(Math.min(done, offset), Math.max(done, offset))).length;
    [done, index] = [offset, offset < done ? index - between : index + between];
    return index;
  };
}

export class ScoreCheck {
  readonly #stage = new Stage(byId("score-stage", HTMLElement));
  readonly #editor = new Editor(
    byId("score-text", HTMLTextAreaElement),
    byId("score-faults", HTMLElement),
    () => this.#check(),
  );
  readonly #games = byId("games", HTMLSelectElement);
  readonly #writtenIn = byId("written-in", HTMLSelectElement);
  readonly #language = byId("to-language", HTMLSelectElement);
  readonly #form = byId("to-form", HTMLSelectElement);
  readonly #translation = byId("translation", HTMLTextAreaElement);
  readonly #choices: Choices;
  readonly #picker: VariantPicker;
  #context = { descriptions: "", language: "en" };
  #score: Score | null = null;
  #reports: Report[] = [];
  #plies: Ply[] = [];
  #played = 0;

  constructor(choices: Choices) {
    this.#choices = choices;
    this.#picker = new VariantPicker(
      byId("score-board", HTMLSelectElement),
      byId("score-rules", HTMLSelectElement),
      choices.boards,
      () => this.#check(),
    );
    for (const select of [this.#writtenIn, this.#language])
      select.append(...choices.languages.map(({ name, code }) => new Option(name, code)));
    this.#writtenIn.addEventListener("change", () => this.#check());
    byId("score-text", HTMLTextAreaElement).value = recall("score") ?? SAMPLE;

    const files = byId("score-file", HTMLInputElement);
    onClick("open-score", () => files.click());
    files.addEventListener("change", () => {
      void this.#editor.open([...(files.files ?? [])]);
      files.value = "";
    });
    this.#games.addEventListener("change", () => this.#openGame());
    for (const select of [this.#language, this.#form])
      select.addEventListener("change", () => this.#translate());
    onClick("save-translation", () => download(`games.${this.#language.value}.pgn`, this.#translation.value));

    const steps = {
      first: ["Home", -Infinity],
      back: ["ArrowLeft", -1],
      on: ["ArrowRight", 1],
      last: ["End", Infinity],
    } as const;
    for (const [id, [key, step]] of Object.entries(steps)) {
      onClick(`step-${id}`, () => this.#go(this.#played + step));
      byId("stepping", HTMLElement).addEventListener("keydown", (event) => {
        if (event.key !== key) return;
        event.preventDefault();
        this.#go(this.#played + step);
      });
    }
  }

  open(language: string, { descriptions, ruleSets }: Inventions): void {
    if (this.#score && descriptions === this.#context.descriptions && language === this.#context.language)
      return;
    this.#context = { descriptions, language };
    this.#picker.offer(grouped(this.#choices.ruleSets, ruleSets));
    this.#check();
  }

  #check(): void {
    const text = this.#editor.read();
    this.#score?.free();
    this.#score = new Score(
      this.#context.descriptions,
      text ?? "",
      this.#picker.variant,
      this.#context.language,
      this.#writtenIn.value,
    );
    this.#reports = this.#score.reports();
    byId("verdict", HTMLElement).textContent = "";
    if (text !== null) {
      remember("score", text);
      const index = indices(text);
      const marks = this.#reports.flatMap(({ faults }, game) =>
        faults.map((fault) => ({ ...fault, start: index(fault.start), end: index(fault.end), game })),
      );
      this.#editor.mark(marks, (picked: Mark) => {
        this.#games.selectedIndex = marks.find((mark) => mark === picked)?.game ?? 0;
        this.#openGame();
      });
      const errors = marks.filter((mark) => mark.isError).length;
      const faults =
        marks.length === 0
          ? "no fault"
          : `${counted(errors, "error")} and ${counted(marks.length - errors, "warning")}`;
      byId("verdict", HTMLElement).textContent = `${counted(this.#reports.length, "game")}, with ${faults}`;
    }
    const chosen = this.#games.selectedIndex;
    fill(
      this.#games,
      this.#reports.map(({ title }, index) => new Option(`${index + 1}. ${title}`)),
    );
    this.#games.selectedIndex = Math.max(0, Math.min(chosen, this.#reports.length - 1));
    this.#openGame();
    this.#translate();
  }

  #openGame(): void {
    const index = Math.max(0, this.#games.selectedIndex);
    this.#plies = this.#score?.plies(index) ?? [];
    const report = this.#reports[index];
    byId("reading", HTMLElement).textContent = report
      ? capitalised(report.reading ?? "shown as far as its error")
      : "";
    this.#go(Infinity);
  }

  #go(played: number): void {
    this.#played = Math.max(0, Math.min(played, this.#plies.length));
    const scene = this.#score?.scene(Math.max(0, this.#games.selectedIndex), this.#played);
    byId("score-stage", HTMLElement).hidden = scene === undefined;
    if (scene) this.#stage.show(scene);
    showMoves(byId("score-moves", HTMLElement), this.#plies, this.#played, (count) => {
      this.#go(count);
      byId("step-on", HTMLElement).focus({ preventScroll: true });
    });
  }

  #translate(): void {
    const hasDescriptive = this.#choices.languages[this.#language.selectedIndex]?.hasDescriptive ?? false;
    for (const option of this.#form.options)
      option.disabled = option.value === "descriptive" && !hasDescriptive;
    if (this.#form.selectedOptions[0]?.disabled) this.#form.selectedIndex = 0;
    this.#translation.value = this.#score?.translate(this.#language.value, this.#form.value) ?? "";
    const hasLetters = !["figurine", "numeric", "uci"].includes(this.#form.value);
    const clashes = hasLetters ? (this.#score?.clashes(this.#language.value) ?? 0) : 0;
    byId("clashes", HTMLElement).textContent =
      clashes === 0
        ? ""
        : `English is kept for ${counted(clashes, "game")}, in which a letter of this language would name another man.`;
  }
}
