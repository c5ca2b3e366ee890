/** The file that carries all that a player has to another browser. It holds no seat's token. */

import { dailyResults } from "../lib/daily.js";
import { answer, read } from "../lib/database.js";
import { notify } from "../lib/dialogs.js";
import { download } from "../lib/dom.js";
import { puzzleProgress } from "../lib/puzzles.js";
import { results } from "../lib/results.js";
import { settings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { restAdvice } from "./safety.js";

export const KIND = "scopa-progress";
export const FORMAT = 2;

/** @returns {Promise<{games: object[], mistakes: object[]}>} */
async function history() {
  const [games, ids, texts, mistakes] = await read(({ games, records, mistakes }) =>
    Promise.all([
      answer(games.getAll()),
      answer(records.getAllKeys()),
      answer(records.getAll()),
      answer(mistakes.getAll()),
    ]),
  );
  const records = new Map(ids.map((id, index) => [id, texts[index]]));
  return {
    games: games
      .sort((a, b) => b.at - a.at)
      .map(({ due: _due, recorded: _recorded, preset: _preset, ...game }) => ({
        ...game,
        record: JSON.parse(records.get(game.id) ?? "null"),
      })),
    mistakes,
  };
}

/** In ASCII, so that names survive whatever encoding an editor saves them in. @param {unknown} item */
const line = (item) =>
  JSON.stringify(item).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A game to a line, which is half the size of indented JSON. @param {Record<string, unknown>} parts */
function written(parts) {
  const lines = Object.entries(parts).map(([key, part]) => {
    const text = Array.isArray(part) ? `[\n${part.map(line).join(",\n")}\n]` : line(part);
    return `"${key}": ${text}`;
  });
  return new Blob(["{\n", lines.join(",\n"), "\n}\n"], { type: "application/json" });
}

export async function saveExport() {
  const kept = await history().catch((error) => {
    notify(`${error.message} ${_("The file has your wins and settings, but no games.")}`);
    return { games: [], mistakes: [] };
  });
  const small = {
    settings,
    results: results.read(),
    daily: dailyResults.read(),
    puzzles: puzzleProgress.read(),
  };
  download("scopa-progress.json", written({ kind: KIND, format: FORMAT, ...small, ...kept }));
  await restAdvice();
}
