import { useLocation, useResolvedPath, useRouteLoaderData } from "@remix-run/react";
import type { Href } from "~/lib/href";
import type { RootData } from "~/lib/root-data";

/** Undefined on the error page that is shown when the root loader itself has failed. */
export function useRootData(): RootData | undefined {
  return useRouteLoaderData("root") as RootData | undefined;
}

export function useViewer(): RootData["viewer"] {
  return useRootData()?.viewer ?? null;
}

/** The path and query of the page being shown. */
export function useCurrentPath(): Href {
  const { pathname, search } = useLocation();
  return (pathname + search) as Href;
}

/** The query of the page being shown, with its "?", or else nothing. */
export function useCurrentQuery(): string {
  return useLocation().search;
}

/** Whoever runs this copy of the site. Not for error pages, which may have no root data. */
export function useOperator(): RootData["operator"] {
  const root = useRootData();
  if (!root) throw new Error("The operator is not known without the root loader's data");
  return root.operator;
}

/** The page of the route that this one is nested in. */
export function useParentPath(): Href {
  return useResolvedPath("..").pathname as Href;
}
