import { expect, test } from "vitest";
import { pageKind } from "./page-kinds";

test.for([
  ["/?q=welder", "cached"],
  ["/job/abc#apply", "cached"],
  ["/job/abc/apply/?held=1", "hydrated"],
  ["/account/cv", "hydrated"],
  ["/accounts", "uncached"],
  ["/api/v1/Journeys?from=Bideford", "private"],
  ["/auth/verify?token=secret", "private"],
  ["https://example.org/account", "uncached"],
])("%s is %s", ([path, kind]) => expect(pageKind(path)).toBe(kind));
