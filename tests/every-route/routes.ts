import "#tests/support/site";
import { productionBuild } from "../../server/http/production-build";
import { accessTo } from "./access";
import type { Scene } from "./scene";

const table = (await productionBuild()).remix.routes;

function segmentsOf(id: string | undefined): string[] {
  return id ? [...segmentsOf(table[id].parentId), table[id].path].filter(Boolean) : [];
}

/** Every route in the build. */
export const routes = Object.values(table).map(({ id, index, module }) => {
  const path = `/${segmentsOf(id).join("/")}`;
  return {
    id,
    path,
    index,
    hasPage: Boolean(module.default),
    hasLoader: Boolean(module.loader),
    hasAction: Boolean(module.action),
    urlIn: (scene: Scene) => accessTo(path).url?.(scene, path) ?? path,
  };
});

export type Route = (typeof routes)[number];
