// A text of games, checked. It runs in a worker, so that a large text does not hold up the page.

import {
  ChessError,
  languages,
  readGames,
  type ExportOptions,
  type GameRecord,
  type RecordError,
} from "variant-chess";
import type { Mark } from "../editor/underlines";
import { catalogueOf } from "../variants/catalogues";

export interface Request {
  text: string;
  descriptions: string;
  /** It is used for a game with no `Variant` tag. */
  variant: string;
  /** The language of the games, unless it is to be detected. */
  language: string | undefined;
  messages: string;
}

export interface Report {
  title: string;
  /** The variant and notation that it was read as, or nothing if it has an error. */
  reading: string | null;
  faults: Mark[];
}

export interface Translation {
  text: string;
  /** How many games stay in English, because two of their pieces would have the same letter. */
  clashes: number;
  /** How many games stay PGN, because the format holds only shogi. */
  misfits: number;
}

const LANGUAGES = new Map(languages().map(({ code, name }) => [code, name]));

const NOTATION_NAMES: Record<string, string | undefined> = {
  japanese: "Japanese",
  chinese: "Chinese",
  "traditional-chinese": "Chinese",
  western: "Western",
  "western-digits": "Western",
  coordinates: "coordinate",
  numeric: "numeric",
};

const CHINESE_MOVE = /^\p{Script=Han}.[进進退平]/u;

function readingOf({ variant, language, notation }: GameRecord): string | null {
  if (variant === null || notation === null) return null;
  const name = LANGUAGES.get(language ?? "") ?? "";
  const own = { san: name, descriptive: `${name} descriptive` }[notation];
  return `${variant}, in ${own ?? NOTATION_NAMES[notation] ?? notation.toUpperCase()} notation`;
}

function reportOn(record: GameRecord): Report {
  const players = [record.tags.White ?? record.tags.Red, record.tags.Black].map((name) => name || "?");
  const { warnings, errors } = record.error ? record.salvage() : { warnings: record.warnings, errors: [] };
  const mark =
    (isError: boolean) =>
    ({ start, end, line, message }: RecordError): Mark => ({ start, end, line, message, isError });
  return {
    title: players.every((name) => name === "?") ? `The game on line ${record.line}` : players.join(" – "),
    reading: readingOf(record),
    faults: [...warnings.map(mark(false)), ...errors.map(mark(true))],
  };
}

export class Checked {
  #records: GameRecord[] = [];

  check({ text, descriptions, ...options }: Request): Report[] {
    const catalogue = catalogueOf(descriptions);
    const read = (variant: string): GameRecord[] => [
      ...readGames(text, { ...options, variant, catalogue, recover: true }),
    ];
    const records = read(options.variant);
    // Chinese scores often have no tag that names the game, but their moves can mean no other.
    const isChinese = ({ error }: GameRecord): boolean =>
      error !== null && CHINESE_MOVE.test(text.slice(error.start, error.end));
    const asXiangqi =
      records.some(isChinese) && !/xiangqi|manchu/.test(options.variant) ? read("xiangqi") : [];
    this.#records = records.map((record, index) =>
      isChinese(record) ? (asXiangqi[index] ?? record) : record,
    );
    return this.#records.map(reportOn);
  }

  /** The saved form of a game's main line, as far as it could be read. There is none for a Bughouse match. */
  game(index: number): string | null {
    const record = this.#records[index];
    if (!record || record.variant === "bughouse") return null;
    const game = record.error ? record.salvage().game : record.game();
    return game && JSON.stringify(game);
  }

  /** How many plies of a game come before an index of the text. */
  pliesBefore(index: number, end: number): number {
    return this.#records[index]?.pliesBefore(end) ?? 0;
  }

  /** All the games. One with an error is copied as it stands, so that nothing is lost. */
  translate({ format, ...writing }: ExportOptions): Translation {
    const translation = { text: "", clashes: 0, misfits: 0 };
    const written = (record: GameRecord): string => {
      if (record.error) return `${record.text.trim()}\n`;
      try {
        if (format) return record.pgn({ format });
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        translation.misfits++;
      }
      translation.clashes += Number(record.start().clashesWith(writing.language ?? "en"));
      return record.pgn(writing);
    };
    translation.text = this.#records.map((record) => `${written(record)}\n`).join("");
    return translation;
  }
}
