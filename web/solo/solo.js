// Starts the page that page.sh makes for one game.
import { catalog, named } from "../page/catalog.js";
import { find } from "../page/dom.js";
import { Instance } from "../page/module.js";
import { openPlayPage } from "../page/play-page.js";

const [game] = catalog.games;
game.title ??= game.name;
const board = named(catalog.boards, document.documentElement.dataset.home ?? game.home);

// In a frame, as on itch.io, the keys come only after a click.
addEventListener("pointerdown", () => focus(), { capture: true });
const loading = Instance.preload(game.name, import.meta.resolve("game.wasm"));
find(".status").append(find("#sound").closest("label") ?? "", find("#full-screen"));
void openPlayPage(game, board ?? catalog.boards[0], { inDemo: false, loading });
