/**
 * One value for the whole process. A module-level variable is not enough: the Remix build and the
 * server are separate bundles, and hot reload evaluates modules again.
 */
export function singleton<T>(name: string, create: () => T): T {
  const values = globalThis as Record<symbol, unknown>;
  return (values[Symbol.for(`makers.${name}`)] ??= create()) as T;
}
