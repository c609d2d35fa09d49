import { readdir, readFile } from "node:fs/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaContainer } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { packagePath } from "../server/package-root";

// Prisma's schema engine as WebAssembly, which unlike the native one needs no download. It is loaded
// by hand because the package's entry point imports the .wasm file, which only a bundler can do.
const { instance } = await WebAssembly.instantiate(
  await readFile(packagePath("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm")),
  { "./schema_engine_bg.js": bindings },
);
bindings.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

const schemaDirectory = packagePath("prisma/schema");

export async function readSchema(): Promise<SchemaContainer[]> {
  const names = await readdir(schemaDirectory);
  return Promise.all(
    names.map(async (path) => ({
      path,
      content: await readFile(packagePath("prisma/schema", path), "utf8"),
    })),
  );
}

/** The SQL that would bring a database into line with the schema. Empty when they agree. */
export async function diffSchema(url: string, files: SchemaContainer[]): Promise<string> {
  const pool = poolForEngine(url);
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: schemaDirectory },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : String(stdout);
  } finally {
    await pool.end();
  }
}

/** Mends two things in the system catalogue that the engine cannot read. */
function poolForEngine(url: string): pg.Pool {
  const { CHAR, TEXT } = pg.types.builtins;
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryArrayConfig, values: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      // It cannot read checks, deferred triggers, or NOT NULL (a constraint since PostgreSQL 18).
      const kind = result.fields.findIndex((field) => field.name === "constraint_type");
      result.rows = result.rows.filter((row) => !["c", "t", "n"].includes(row[kind]));
      return result;
    },
  });
}
