// The pages that are only read: boards and sources.
import { find, tell } from "./dom.js";
import { workOffline } from "./offline.js";

for (const command of document.querySelectorAll(".command")) {
  find("button", command).addEventListener("click", async () => {
    const code = find("code", command);
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent ?? "").then(
      () => tell("Copied."),
      () => tell("The command is selected: copy it with your keys."),
    );
  });
}

// An install under way must not be cut short by a reload.
void workOffline(() => Boolean(document.querySelector("esp-web-install-button")));
