// A game's source, to read.
import { command, html, layout } from "./html.js";

/** Comments, then texts, then keywords. */
const TOKENS =
  /(\/\*[^]*?\*\/|\/\/.*)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(^#\w+|\b(?:bool|break|case|char|const|continue|default|do|else|enum|extern|for|if|inline|u?int(?:\d+_t)?|return|sizeof|static|struct|switch|typedef|unsigned|void|while)\b)/m;
const TAGS = [undefined, "i", "u", "b"]; // for what split() gives, in turn

/** @param {string} code */
function highlight(code) {
  return code.split(TOKENS).map((piece = "", index) => {
    const tag = TAGS[index % TAGS.length];
    return tag && piece ? html`<${tag}>${piece}</${tag}>` : piece;
  });
}

/** @param {import("../page/catalog.js").Game} game @param {{name: string, text: string}[]} files */
export function sourcePage(game, files) {
  const isMain = (/** @type {{text: string}} */ { text }) => /^const th_game /m.test(text);
  const listings = [...files.filter(isMain), ...files.filter((file) => !isMain(file))].map(
    (file) => html`<details class="listing" ${isMain(file) ? "open" : ""}>
<summary><code>${file.name}</code><span>${file.text.split("\n").length - 1} lines</span></summary>
<pre tabindex="0" aria-label="${file.name}">${highlight(file.text)}</pre></details>`,
  );
  const main = html`<section class="hero"><h1>${game.title}: the source</h1>
<p>Plain C, and the same on every board. <a href="./?game=${game.name}">Play it</a></p></section>
<section class="box"><h2>Make it yours</h2>
<p><a href="studio.html?from=${game.name}">Change it in the studio</a>, with nothing to install.</p>
<p>With Thimble installed, this starts a game of your own from it. Each change shows as you save.</p>
${command(`thimble new my-${game.name} --from ${game.name} && make -C my-${game.name} run`)}</section>
${listings}`;
  return layout({ title: `${game.title}: the source · Thimble`, script: "document.js", main });
}
