/** A guide's page. The text and its pictures come from the server. */
import { reportContext } from "../shell.js";
import { startCalculator } from "./calculator.js";

const game = document.getElementById("back-to-game");
if (game) reportContext.table = game.getAttribute("href")?.split("/").at(-1);

const calculator = document.getElementById("calculator");
if (calculator) startCalculator(calculator);
