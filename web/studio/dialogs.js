// The two large dialogs: choosing a project, and sharing one by a link.
import { ask, find, make, openDialog, tellError } from "../page/dom.js";
import { LINK_LETTERS_MAX, linkTo } from "./keep/link.js";
import { Project } from "./keep/project.js";
import { starterNamed } from "./keep/starters.js";
import { deleteProject, listProjects, readProject } from "./keep/store.js";
import { site } from "./site.js";

/** Chat and mail programs cut longer ones. */
const SHORT_LINK_LETTERS = 2000;

/** @param {string} words @param {() => unknown} act @param {Record<string, string>} [attributes] */
function button(words, act, attributes = {}) {
  const made = make("button", attributes, words);
  made.addEventListener("click", () => Promise.resolve().then(act).catch(tellError));
  return made;
}

/** @param {HTMLElement} list @param {string} currentId */
async function listOwn(list, currentId) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const rows = (await listProjects()).map(({ id, name, starter, board, changed }) => {
    const copy = async () => {
      const { files = new Map() } = (await readProject(id)) ?? {};
      await (await Project.begin(name, starter, files, board)).keep();
      await listOwn(list, currentId);
    };
    const remove = async () => {
      if (!(await ask(`Delete ${name}?`, "This cannot be undone.", "Delete"))) return;
      await deleteProject(id);
      if (id === currentId) location.replace(location.pathname);
      else await listOwn(list, currentId);
    };
    return make(
      "li",
      {},
      make("a", { href: `?project=${id}` }, name),
      make("span", { class: "note" }, when.format(changed)),
      button("Copy", copy, { "aria-label": `Copy ${name}` }),
      button("Delete", remove, { "aria-label": `Delete ${name}` }),
    );
  });
  list.replaceChildren(...rows);
}

/** @param {string} currentId */
export async function chooseProject(currentId) {
  const own = make("ul", { class: "own" });
  await listOwn(own, currentId);
  /** @param {import("./site.js").Starter[]} starters */
  const cards = (starters) =>
    make(
      "div",
      { class: "starters" },
      ...starters.map(({ name, title, kind, about }) => {
        const picture =
          kind === "game" ? [make("img", { src: `pictures/${name}.png`, alt: "" })] : [];
        const words = kind === "game" ? [] : [make("small", {}, about)];
        return make(
          "a",
          { href: `?from=${name}`, title: about },
          ...picture,
          make("b", {}, title),
          ...words,
        );
      }),
    );
  const pickers = make(
    "p",
    { class: "row" },
    button("Open a folder", () => find("#folder-file").click()),
    button("Open a zip file", () => find("#zip-file").click()),
  );
  const contents = make(
    "div",
    { class: "scrolls" },
    ...[make("h3", {}, "Yours"), own, pickers],
    ...[
      make("h3", {}, "Start from a game"),
      cards(site.starters.filter(({ kind }) => kind === "game")),
    ],
    ...[make("h3", {}, "Start small"), cards(site.starters.filter(({ kind }) => kind !== "game"))],
  );
  const { dialog } = openDialog("Projects", [contents], { "": "Close" });
  dialog.classList.add("projects");
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

/** @param {Project} project @param {import("./files.js").Files | undefined} original Its starter's files. */
export function shareProject(project, original) {
  const [whole, changes] = [linkTo(project), original && linkTo(project, original)];
  const hasChoice = changes && whole.length > SHORT_LINK_LETTERS && changes.length < whole.length;
  const field = /** @type {HTMLInputElement} */ (
    make("input", { type: "text", id: "link", readonly: "", "aria-label": "The link" })
  );
  const carriesAll = /** @type {HTMLInputElement} */ (
    make("input", { type: "checkbox", role: "switch", id: "carry-all" })
  );
  const note = make("p", { class: "note" });
  const copy = button("Copy", async () => {
    field.select();
    await navigator.clipboard?.writeText(field.value);
    copy.textContent = navigator.clipboard ? "Copied" : "Press Ctrl+C";
  });
  const show = () => {
    const link = hasChoice && !carriesAll.checked ? changes : whole;
    const fits = link.length <= LINK_LETTERS_MAX;
    const game = starterNamed(project.label.starter)?.title;
    field.value = fits ? link : "";
    copy.textContent = "Copy";
    field.hidden = copy.hidden = !fits;
    note.textContent = [
      fits
        ? `It is ${link.length.toLocaleString("en")} characters long.`
        : "This project is too large for a link. Send its download instead.",
      fits && link.length > SHORT_LINK_LETTERS
        ? "Some chat programs cut links as long as that."
        : "",
      fits && link === changes
        ? `It carries only your changes, which are made to this site's ${game}.`
        : "",
    ].join(" ");
  };
  carriesAll.addEventListener("change", show);
  field.addEventListener("focus", () => field.select());
  show();
  openDialog(
    "Share by a link",
    [
      make(
        "p",
        {},
        "The project is inside the link, and nothing is uploaded. Whoever opens it gets a copy of their own.",
      ),
      make("p", { class: "row link-row" }, field, copy),
      note,
      ...(hasChoice
        ? [
            make(
              "label",
              { class: "switch" },
              carriesAll,
              "Carry every file, so that a new version of the site changes nothing",
            ),
          ]
        : []),
    ],
    { "": "Close" },
  );
}
