export { TypedText as JobDescription } from "~/ui/content/paragraphs";
