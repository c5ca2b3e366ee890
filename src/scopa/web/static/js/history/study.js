/** What the kept games say of their player, asked for in the background, newest first. */

import { answer, highest, read, StorageError, write } from "../lib/database.js";
import { studyDeal } from "../transport/studies.js";
import { isError } from "../transport/transport.js";
import { chore, isPassing } from "./chores.js";
import { figuresOf } from "./figures.js";
import { changeGames, putMistakes } from "./games.js";
import { fetchNextRecord } from "./keep.js";

/** @import { Game } from "./games.js" */

/** Takes the game off the queue. @param {string} id @param {Api["DealStudy"][] | null} studies null if it was refused */
const finish = (id, studies) =>
  changeGames(async (stores) => {
    /** @type {Game} */
    const { due, ...game } = (await answer(stores.games.get(id))) ?? {};
    stores.studies.delete(id);
    if (due === undefined) return;
    stores.games.put(studies ? { ...game, figures: figuresOf(studies) } : game);
    const mistakes = (studies ?? []).flatMap((study, index) =>
      study.mistakes.map((mistake) => {
        const deal = index + 1;
        return { ...mistake, id: `${id}-${deal}-${mistake.play}`, game: id, at: game.at, deal };
      }),
    );
    await putMistakes(stores, mistakes);
  });

/** One game that the server can't cope with must not hold up the others. @param {string} id */
const postpone = (id) =>
  write(async ({ games }) => {
    const game = await answer(games.get(id));
    if (game?.due !== undefined) games.put({ ...game, due: -Date.now() });
  });

/** Each deal's study is stored, so leaving the page loses one at most. */
async function studyNextDeal() {
  const next = await read(async ({ games, records, studies }) => {
    const [game] = await highest(games.index("due"), 1);
    return game && Promise.all([game, answer(records.get(game.id)), answer(studies.get(game.id))]);
  });
  if (!next) return false;
  const [{ id, seat, deals, rated }, record, earlier = []] = next;
  const study = await studyDeal(JSON.parse(record), seat, earlier.length + 1, rated).catch(async (error) => {
    if (isError(error, "server_error")) await postpone(id);
    if (isPassing(error)) throw error;
  });
  const all = [...earlier, study];
  if (study && all.length < deals) await write(({ studies }) => studies.put(all, id));
  else await finish(id, study ? all : null);
  return true;
}

const study = chore("study", 100, studyNextDeal);
const fetchRecords = chore("records", 10, async () => {
  const fetched = await fetchNextRecord();
  // Whatever stops it, `studyGames` meets again.
  if (fetched) study().catch(() => null);
  return fetched;
});

/**
 * Fetches the missing records and fills in the missing figures. That may take long: `watchGames` tells of each.
 * @returns {Promise<string>} why storage could not keep them, if so
 */
export async function studyGames() {
  try {
    await Promise.all([study(), fetchRecords()]);
    await study();
    return "";
  } catch (error) {
    if (error instanceof StorageError) return error.message;
    throw error;
  }
}
