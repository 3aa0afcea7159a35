// Joins the page's three views.

import { languages } from "variant-chess";
import { shades } from "./board/pieces";
import { byId, onClick } from "./dom";
import { Invent } from "./invent";
import { GameStore } from "./play/game_store";
import { NewGame } from "./play/new_game";
import { Play } from "./play/play";
import { fromLink, isLink, newSavedGame, parseSavedGame, type SavedGame } from "./play/saved_game";
import { ScoreCheck } from "./score/score_check";
import { recall, remember } from "./storage";
import { messageOf } from "./words";

const VIEWS = ["play", "score", "invent"] as const;

type View = (typeof VIEWS)[number];

/** Opens this tab's copy of a game if it has one, or else the user's own game, or else a new one. */
function resume(language: string): Play {
  const store = new GameStore();
  const stored = store.takeUnseen();
  let trouble = "";
  try {
    if (stored) return new Play(parseSavedGame(stored), store, language);
  } catch (error) {
    remember("unreadable", stored ?? "");
    trouble = `The stored game could not be opened: ${messageOf(error)}`;
  }
  const play = new Play(newSavedGame("", "sphere", {}, { color: "black", level: 1 }), store, language);
  if (trouble) play.say(trouble, true);
  return play;
}

export function start(): void {
  const language = byId("language", HTMLSelectElement);
  language.replaceChildren(
    ...languages().map(({ name, code }) => new Option(name, code, false, code === recall("language"))),
  );
  document.body.append(shades());

  let shown: View = VIEWS.find((view) => view === recall("view", "tab")) ?? "play";
  const play = resume(language.value);
  const score = new ScoreCheck();
  const invent = new Invent((choice) => newGame.open(choice, invent.inventions));
  const newGame = new NewGame(begin);

  function begin(saved: SavedGame): void {
    play.begin(saved);
    show("play");
    window.scrollTo(0, 0);
  }

  function show(view: View): void {
    shown = view;
    remember("view", view, "tab");
    for (const name of VIEWS) {
      byId(name, HTMLElement).hidden = name !== view;
      byId(`to-${name}`, HTMLElement).ariaCurrent = name === view ? "page" : null;
    }
    if (view === "invent") invent.open();
    if (view === "score") score.open(language.value, invent.inventions);
  }

  async function followLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!isLink(hash)) return;
    show("play");
    try {
      play.load(await fromLink(hash), { isCopy: true });
      history.replaceState(null, "", pathname + search);
    } catch (error) {
      play.say(`This link could not be opened: ${messageOf(error)}`, true);
    }
  }

  for (const view of VIEWS) {
    onClick(`to-${view}`, () => show(view));
    // The button was disabled while the rules were loading, because a click would have been lost.
    byId(`to-${view}`, HTMLButtonElement).disabled = false;
  }
  onClick("new", () => newGame.open(play.variant, invent.inventions, play.description));
  onClick("keep-description", () => {
    invent.add(play.description, play.variant);
    show("invent");
    window.scrollTo(0, 0);
  });
  language.addEventListener("change", () => {
    remember("language", language.value);
    play.setLanguage(language.value);
    show(shown);
  });
  window.addEventListener("hashchange", () => void followLink());
  show(shown);
  void followLink();
}
