export { TypedText as JobDescription } from "~/ui/paragraphs";
