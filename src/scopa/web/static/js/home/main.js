/** The home page. */
import { api } from "../api.js";
import { guarded, openDialog } from "../dialogs.js";
import { byId } from "../dom.js";
import { rulesSummary } from "../names.js";
import { openTable } from "../seats.js";
import { rulesOf, settings } from "../settings.js";
import "../shell.js";
import "./options.js";
import { drawProgress } from "./progress.js";
import { drawUnfinished } from "./unfinished.js";

const friends = byId("friends-form", HTMLFormElement);
const join = byId("join-form", HTMLFormElement);

/** The rules that the open-a-table form asks for. */
function friendlyRules() {
  const players = Number(new FormData(friends).get("seats"));
  return rulesOf({ ...settings, players, hand: players === 4 ? settings.hand : 3 });
}

function summarise() {
  byId("friends-summary").textContent = rulesSummary(friendlyRules());
}

byId("play").addEventListener(
  "click",
  guarded(() => openTable(rulesOf(settings), settings.level)),
);

byId("with-friends").addEventListener("click", () => {
  /** @type {RadioNodeList} */ (friends.elements.namedItem("seats")).value = `${settings.players}`;
  const name = byId("friends-name", HTMLInputElement);
  name.value = settings.name;
  summarise();
  openDialog("friends");
  if (!name.value) name.focus();
});

friends.addEventListener("change", summarise);
friends.addEventListener(
  "submit",
  guarded(async () => {
    const name = byId("friends-name", HTMLInputElement).value.trim();
    await openTable(friendlyRules(), "open", { name, practice: new FormData(friends).has("practice") });
  }),
);

join.addEventListener(
  "submit",
  guarded(async () => {
    const code = `${new FormData(join).get("code")}`.replace(/[^\p{L}\p{N}]/gu, "") || "-";
    const { id } = await api("GET", `/codes/${encodeURIComponent(code)}`);
    location.assign(`/t/${id}`);
  }),
);

async function refresh() {
  drawProgress();
  await drawUnfinished();
  drawProgress();
}

addEventListener("pageshow", ({ persisted }) => persisted && refresh());
refresh();
