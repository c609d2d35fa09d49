import type { Href } from "./href";

/** A short message about what just happened, shown once at the top of the next page. */
export interface Notice {
  kind: "success" | "info" | "error";
  title: string;
  text?: string;
  /** What to do next. */
  links?: { label: string; to: Href }[];
}
