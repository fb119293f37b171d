import { SaxesParser } from "saxes";

/** The elements of a document in order, each with its own text. Throws unless it is well-formed XML. */
export function elementsOf(xml) {
  const parser = new SaxesParser();
  const elements = [];
  const open = [];
  parser.on("opentag", ({ name, attributes }) => {
    open.push({ name, attributes, text: "" });
    elements.push(open.at(-1));
  });
  parser.on("text", (text) => {
    if (open.length > 0) open.at(-1).text += text;
  });
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return elements;
}
