/** The page of puzzles. */

import { allowSound } from "../lib/sound.js";
import { startShell } from "../shell/shell.js";
import { mountTrainer } from "./trainer.js";

startShell();
allowSound();
mountTrainer(document.body);
