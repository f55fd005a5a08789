// The editor in the site's colours.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const SELECTED = "#33466e";

export const theme = [
  EditorView.theme(
    {
      "&": { height: "100%", background: "var(--well)", color: "#dde3ef", fontSize: "13px" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
      ".cm-gutters": { background: "var(--well)", color: "#76829c", border: "none" },
      ".cm-lineNumbers": { paddingRight: "6px" },
      ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
      ".cm-selectionBackground": { background: `${SELECTED} !important` },
      ".cm-selectionMatch": { background: "#ffffff1c" },
      ".cm-searchMatch": { background: "#ffc24740" },
      ".cm-cursor": { borderLeftColor: "var(--gold)" },
      ".cm-panels": { background: "var(--box)", color: "var(--text)", zIndex: "2" },
      ".cm-panels-bottom": { borderTop: "none" },
      ".cm-button": { minHeight: "0", background: "#232a3b", fontSize: "12px" },
      ".cm-textfield": { fontSize: "13px" },
      ".cm-panel.cm-search [name=close]": { minHeight: "0", color: "inherit", fontSize: "18px" },
      ".cm-tooltip": {
        border: "1px solid var(--line)",
        borderRadius: "6px",
        background: "#202738",
      },
      ".cm-tooltip-autocomplete ul li[aria-selected]": { background: SELECTED },
      ".cm-tooltip.cm-completionInfo": { padding: "0", maxWidth: "480px" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "#8793ad", fontStyle: "italic" },
      { tag: [tags.keyword, tags.processingInstruction], color: "#ff9db0" },
      { tag: [tags.string, tags.character, tags.escape], color: "var(--mint)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
      { tag: tags.typeName, color: "#c6a8ff" },
      { tag: tags.function(tags.variableName), color: "#8cc8ff" },
      { tag: tags.function(tags.definition(tags.variableName)), color: "#8cc8ff" },
    ]),
  ),
];
