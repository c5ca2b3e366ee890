/** Short names, for every script, of the shapes in api.d.ts, which `make types` writes. */
type Api = import("./api").components["schemas"];

/** The API leaves the keys open, so that a house rule can be added. `hand` is left out when it is 3. */
type Rules = Api["TableView"]["rules"] & { players: number; target: number; hand?: number };
type View = Omit<Api["TableView"], "rules"> & { rules: Rules };
type Terms = Pick<View, "rules" | "clock">;
type Review = Api["ReviewView"] & { record: { rules: Rules } };
type Level = Api["NewBot"]["level"];
type Seat = Api["SeatView"];
type Play = Api["PlayView"];
type Result = Api["Result"];
type Hint = Api["HintView"];
type Position = Omit<Api["PositionView"], "rules"> & { rules: Rules };
type Attempt = Api["AttemptView"];
