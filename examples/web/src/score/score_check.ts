// The view in which a score is checked, stepped through and translated.

import { Game, languages, type Catalogue, type Ply, type Position } from "variant-chess";
import { BoardView } from "../board/board_view";
import { sightOf } from "../board/picture";
import { byId, fill, onClick } from "../dom";
import { Editor } from "../editor/editor";
import { showMoves } from "../move_list";
import { notationsFor } from "../notations";
import { keepChoice, recallList, rememberList } from "../storage";
import { catalogueOf } from "../variants/catalogues";
import { builtInGroups, ownGroup, VariantPicker } from "../variants/picker";
import { capitalised, counted, messageOf } from "../words";
import type { Report } from "./checked";
import { Reader } from "./reader";
import { Translator } from "./translator";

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

const STEPS = [
  { id: "step-first", key: "Home", plies: -Infinity },
  { id: "step-back", key: "ArrowLeft", plies: -1 },
  { id: "step-on", key: "ArrowRight", plies: 1 },
  { id: "step-last", key: "End", plies: Infinity },
];

export class ScoreCheck {
  readonly #boards = new BoardView(byId("score-boards", HTMLElement));
  readonly #section = byId("score", HTMLElement);
  readonly #verdict = byId("verdict", HTMLElement);
  readonly #editor = new Editor({
    view: "score",
    storageKey: "score",
    sample: SAMPLE,
    // Another tab may change the text before this view has been opened.
    onChange: () => this.#context && this.#check(),
  });
  readonly #reader = new Reader((isBusy) => (this.#section.ariaBusy = String(isBusy)));
  readonly #translator = new Translator(() => this.#run(this.#translate()));
  readonly #picker = new VariantPicker("score-", () => this.#check());
  readonly #games = byId("games", HTMLSelectElement);
  readonly #writtenIn = byId("written-in", HTMLSelectElement);
  readonly #save: HTMLButtonElement;
  #context: { descriptions: string; language: string } | null = null;
  #reports: Report[] = [];
  #shown: { positions: Position[]; plies: Ply[] } = { positions: [], plies: [] };
  #played = 0;

  constructor() {
    this.#writtenIn.append(...languages().map(({ name, code }) => new Option(name, code)));
    keepChoice(this.#writtenIn);
    this.#writtenIn.addEventListener("change", () => this.#check());
    this.#games.addEventListener("change", () => this.#run(this.#openGame(this.#games.selectedIndex)));
    this.#save = onClick("save-translation", () => {
      this.#editor.flush();
      const translated = this.#reader.call("translate", this.#translator.options);
      this.#run(translated.then((translation) => translation.text && this.#translator.save(translation)));
    });

    for (const { id, plies } of STEPS) onClick(id, () => this.#go(this.#played + plies));
    window.addEventListener("keydown", (event) => {
      const step = STEPS.find(({ key }) => key === event.key);
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
      const isInField =
        event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLSelectElement;
      if (!step || this.#section.hidden || isTaken || isInField) return;
      event.preventDefault();
      this.#go(this.#played + step.plies);
    });
    // A board that kept the focus would use the arrows for itself. It still does so for a user who tabs to it.
    byId("score-boards", HTMLElement).addEventListener("click", () => this.#takeKeys());
  }

  open(language: string, own: Catalogue): void {
    if (own.text === this.#context?.descriptions && language === this.#context.language) return;
    const [game = 0, played = Infinity] = recallList("score-place").map(Number);
    this.#context = { descriptions: own.text, language };
    this.#picker.offer([...builtInGroups(), ownGroup(own)]);
    this.#check(game, played);
  }

  #takeKeys(): void {
    this.#section.focus({ preventScroll: true });
  }

  /** Tells of a failure of the reader. */
  #run(work: Promise<unknown>): void {
    work.catch(
      (error: unknown) => (this.#verdict.textContent = `The text could not be checked: ${messageOf(error)}`),
    );
  }

  /** Checks the text, and then shows a game after so many plies. */
  #check(game?: number, played = Infinity): void {
    const [text, { descriptions = "", language: messages = "en" }] = [this.#editor.text, this.#context ?? {}];
    const request = {
      text: text ?? "",
      descriptions,
      variant: this.#picker.variant,
      language: this.#writtenIn.value || undefined,
      messages,
    };
    this.#reader.cancel();
    this.#verdict.textContent = "Checking…";
    const show = async (reports: Report[]): Promise<void> => {
      // If the text has been typed in meanwhile, the places of the faults are wrong, and another check will follow.
      if (this.#editor.text !== text) return;
      const chosen = game ?? this.#games.selectedIndex;
      this.#showReports(reports);
      if (text === null) this.#verdict.textContent = "";
      await this.#openGame(chosen, played);
      await this.#translate();
    };
    this.#run(this.#reader.call("check", request).then(show));
  }

  #showReports(reports: Report[]): void {
    this.#reports = reports;
    const marks = reports.flatMap(({ faults }, game) => faults.map((fault) => ({ ...fault, game })));
    this.#editor.underlines.show(marks, ({ game, end, isError }) => {
      this.#run(this.#reader.call("pliesBefore", game, end).then((played) => this.#openGame(game, played)));
      // A phone cannot show both the text and the board. An error must be mended in the text, so only a warning
      // goes to the board.
      if (isError || !matchMedia("(pointer: coarse)").matches) return;
      this.#takeKeys();
      byId("score-boards", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    const errors = marks.filter((mark) => mark.isError).length;
    const faults =
      marks.length === 0
        ? "no fault"
        : `${counted(errors, "error")} and ${counted(marks.length - errors, "warning")}`;
    this.#verdict.textContent = `${counted(reports.length, "game")}, with ${faults}`;
    this.#save.disabled = reports.length === 0;
    fill(
      this.#games,
      reports.map(({ title }, index) => new Option(`${index + 1}. ${title}`)),
    );
  }

  /** Shows a game after so many plies, or at its end. */
  async #openGame(wanted: number, played = Infinity): Promise<void> {
    const index = Math.max(0, Math.min(wanted, this.#reports.length - 1));
    this.#games.selectedIndex = index;
    const [saved, report] = [await this.#reader.call("game", index), this.#reports[index]];
    const { descriptions = "", language } = this.#context ?? {};
    const game =
      saved === null ? null : Game.fromJSON(saved, { catalogue: catalogueOf(descriptions), language });
    const notation = game ? notationsFor(game.start.scene())[0]?.[1] : undefined;
    this.#shown = { positions: game?.positions ?? [], plies: game?.history({ notation }) ?? [] };
    byId("reading", HTMLElement).textContent = report
      ? capitalised(report.reading ?? "shown as far as its first error")
      : "";
    this.#go(played);
  }

  #go(played: number): void {
    const { positions, plies } = this.#shown;
    this.#played = Math.max(0, Math.min(played, plies.length));
    rememberList("score-place", [Math.max(0, this.#games.selectedIndex), this.#played].map(String));
    const position = positions[this.#played];
    byId("score-boards", HTMLElement).hidden = position === undefined;
    if (position) this.#boards.show(sightOf(position, plies.slice(0, this.#played)));
    showMoves(byId("score-moves", HTMLElement), plies, this.#played, (count) => {
      this.#go(count);
      this.#takeKeys();
    });
  }

  async #translate(): Promise<void> {
    this.#translator.show(await this.#reader.call("translate", this.#translator.options), this.#reports);
  }
}
