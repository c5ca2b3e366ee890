/** The page of the player's finished matches. */

import { startShell } from "../shell/shell.js";
import { mountGames } from "./games.js";

startShell();
mountGames();
