import { execFile, execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port";

/** Debian keeps the server's programs off PATH. */
function findProgram(name: string) {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  return versions.map((version) => join(debian, version, "bin", name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A new PostgreSQL cluster on loopback, in a folder of its own below `parent`. */
export async function startPostgres(parent: string) {
  const [cwd, port, user] = [await mkdtemp(join(parent, "makers-pg-")), await freePort(), owner()];
  if (user) await chown(cwd, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(findProgram(program), ["-D", "data", ...args], { cwd, ...user });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;

  const postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "start", "-w", "-l", "log", "-o", options),
    /** "fast" is how an upgrade stops it, and "immediate" is a crash. */
    stop: (mode: "fast" | "immediate") => run("pg_ctl", "stop", "-w", "-m", mode),
    async remove() {
      if (existsSync(join(cwd, "data/postmaster.pid"))) await postgres.stop("immediate");
      await rm(cwd, { recursive: true, force: true });
    },
  };
  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "-N");
  await postgres.start();
  return postgres;
}
