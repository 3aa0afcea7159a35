// Starts the page, and joins its three views.

import { shades } from "./board/men";
import { byId, onClick } from "./dom";
import { Invent } from "./invent";
import { NewGame, newSitting } from "./play/new_game";
import { Play } from "./play/play";
import { fromLink, isLink, parseSitting, type Sitting } from "./play/sitting";
import { choices, loadRules } from "./rules";
import { ScoreCheck } from "./score";
import { recall, remember, type Lifetime } from "./storage";
import { messageOf } from "./words";

const VIEWS = ["play", "score", "invent"] as const;

type View = (typeof VIEWS)[number];

/** The game that was left here. One that came by a link is kept for its tab alone, so that it costs no other. */
function resume(language: string): Play {
  const lifetime: Lifetime = recall("sitting", "tab") ? "tab" : "browser";
  const stored = recall("sitting", lifetime);
  let trouble = "";
  try {
    if (stored) return new Play(parseSitting(stored), lifetime, language);
  } catch (error) {
    remember("unreadable", stored ?? "");
    trouble = `The stored game could not be opened: ${messageOf(error)}`;
  }
  const play = new Play(newSitting("", "sphere", "", { color: "black", level: 1 }), "browser", language);
  if (trouble) play.say(trouble, true);
  return play;
}

function start(): void {
  const all = choices();
  const language = byId("language", HTMLSelectElement);
  language.replaceChildren(
    ...all.languages.map(({ name, code }) => new Option(name, code, false, code === recall("language"))),
  );
  document.body.append(shades());

  let shown: View = "play";
  const play = resume(language.value);
  const score = new ScoreCheck(all);
  const invent = new Invent(all, (variant) => newGame.open(variant, invent.inventions));
  const newGame = new NewGame(all, begin);

  function begin(sitting: Sitting): void {
    remember("sitting", "", "tab");
    play.sit(sitting, "browser");
    show("play");
  }

  function show(view: View): void {
    shown = view;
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
      play.sit(await fromLink(hash), "tab");
      history.replaceState(null, "", pathname + search);
    } catch (error) {
      play.say(`This link could not be opened: ${messageOf(error)}`, true);
    }
  }

  for (const view of VIEWS) onClick(`to-${view}`, () => show(view));
  onClick("new", () => newGame.open(play.variant, invent.inventions));
  language.addEventListener("change", () => {
    remember("language", language.value);
    play.setLanguage(language.value);
    show(shown);
  });
  window.addEventListener("hashchange", () => void followLink());
  show("play");
  void followLink();
}

try {
  await loadRules();
  start();
  byId("loading", HTMLElement).remove();
} catch (error) {
  byId("loading", HTMLElement).textContent = `The page could not start: ${messageOf(error)}`;
}
