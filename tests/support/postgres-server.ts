import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, freePort, runProgram, type Service, startService } from "./programs.ts";

export interface PostgresServer extends AsyncDisposable {
  url: string;
  /** Cuts off every client and stops, keeping the data. With `crash` it stops without a checkpoint. */
  stop(options?: { crash?: boolean }): Promise<void>;
  /** Starts it again on the same port and data, after stopping it if it runs. */
  restart(options?: { crash?: boolean }): Promise<void>;
}

const DEBIAN_RELEASES = "/usr/lib/postgresql";
const NOBODY = 65534;

/** Debian keeps the server's programs off the PATH, in a folder for each release. */
function serverPrograms(): string {
  const releases = existsSync(DEBIAN_RELEASES) ? readdirSync(DEBIAN_RELEASES) : [];
  const folders = releases.sort((a, b) => Number(b) - Number(a)).map((name) => join(DEBIAN_RELEASES, name, "bin"));
  return dirname(Deno.realPathSync(findProgram("initdb", { folders })));
}

/** A Postgres server of the caller's own on a free loopback port. Disposal stops it and removes its data. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = serverPrograms();
  const directory = await Deno.makeTempDir({ prefix: "talent-postgres-" });
  // Postgres refuses to run as root.
  const user = Deno.uid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) await Deno.chown(directory, user.uid, user.gid);
  const options = { ...user, cwd: directory, env: { LC_ALL: "C" } };
  const data = ["-D", join(directory, "data")];
  await runProgram(join(programs, "initdb"), {
    ...options,
    args: [...data, "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"],
  });

  const port = freePort();
  // Without fsync a commit still survives the death of Postgres, if not that of the machine.
  const settings = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"];
  let service: Service | undefined;
  const stop = async ({ crash = false } = {}) => void await service?.stop(crash ? "SIGQUIT" : "SIGINT");
  const restart = async ({ crash = false } = {}) => {
    await stop({ crash });
    service = await startService(join(programs, "postgres"), {
      ...options,
      args: [...data, ...[...settings, "max_connections=300"].flatMap((setting) => ["-c", setting])],
      isReady: (log) => log.includes("ready to accept connections"),
    });
  };
  await restart();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    stop,
    restart,
    async [Symbol.asyncDispose]() {
      await stop();
      await Deno.remove(directory, { recursive: true });
    },
  };
}
