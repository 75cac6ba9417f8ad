import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Certificate } from "./certificate.ts";
import { findProgram, freePort, runProgram, type Service, startService } from "./programs.ts";

export interface PostgresServer extends AsyncDisposable {
  url: string;
  /** Freezes or thaws the server and each of its processes, with their connections open. */
  signal(signal: "SIGSTOP" | "SIGCONT"): void;
  /** Cuts off every client and stops, keeping the data. With `crash` it stops without a checkpoint. */
  stop(options?: { crash?: boolean }): Promise<void>;
  /** Starts it again on the same port and data, after stopping it if it runs. */
  restart(options?: { crash?: boolean }): Promise<void>;
}

const DEBIAN_RELEASES = "/usr/lib/postgresql";
const NOBODY = 65534;

/** Debian keeps the server's programs off the PATH, in a folder for each release. */
export function serverPrograms(): string {
  const releases = existsSync(DEBIAN_RELEASES) ? readdirSync(DEBIAN_RELEASES) : [];
  const folders = releases.sort((a, b) => Number(b) - Number(a)).map((name) => join(DEBIAN_RELEASES, name, "bin"));
  return dirname(Deno.realPathSync(findProgram("initdb", { folders })));
}

/** A Postgres server of the caller's own on a free loopback port. Disposal stops it and removes its data. */
export async function startPostgres({ tls }: { tls?: Certificate } = {}): Promise<PostgresServer> {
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

  for (const [name, text] of tls ? [["server.crt", tls.cert], ["server.key", tls.key]] as const : []) {
    await Deno.writeTextFile(join(directory, "data", name), text, { mode: 0o600 });
    if (user) await Deno.chown(join(directory, "data", name), user.uid, user.gid);
  }

  const port = freePort();
  // Without fsync a commit still survives the death of Postgres, if not that of the machine.
  const settings = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"];
  let service: Service | undefined;
  const stop = async ({ crash = false } = {}) => void await service?.stop(crash ? "SIGQUIT" : "SIGINT");
  const restart = async ({ crash = false } = {}) => {
    await stop({ crash });
    service = await startService(join(programs, "postgres"), {
      ...options,
      args: [
        ...data,
        ...[...settings, "max_connections=300", `ssl=${Boolean(tls)}`].flatMap((setting) => ["-c", setting]),
      ],
      isReady: (log) => log.includes("ready to accept connections"),
    });
  };
  await restart();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    signal(signal) {
      const pid = parseInt(readFileSync(join(directory, "data", "postmaster.pid"), "utf8"));
      // While the server is stopped it neither starts nor reaps a process, so the list stays true.
      Deno.kill(pid, "SIGSTOP");
      const { stdout } = new Deno.Command("ps", { args: ["-o", "pid=", "--ppid", String(pid)] }).outputSync();
      for (const child of new TextDecoder().decode(stdout).match(/\d+/g) ?? []) Deno.kill(Number(child), signal);
      Deno.kill(pid, signal);
    },
    stop,
    restart,
    async [Symbol.asyncDispose]() {
      await stop();
      await Deno.remove(directory, { recursive: true });
    },
  };
}

/** PgBouncer in transaction mode before `databaseUrl`, with fewer connections than its clients open. */
export async function startPgBouncer(databaseUrl: string): Promise<{ url: string } & AsyncDisposable> {
  const [url, port] = [new URL(databaseUrl), freePort()];
  const file = await Deno.makeTempFile({ prefix: "talent-pgbouncer-", suffix: ".ini" });
  const password = url.password && `password=${url.password}`;
  await Deno.writeTextFile(
    file,
    `[databases]\n* = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}\n[pgbouncer]\n` +
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\n` +
      "pool_mode = transaction\ndefault_pool_size = 5\n",
  );
  await Deno.chmod(file, 0o644);
  const service = await startService(findProgram("pgbouncer", { folders: ["/usr/sbin"] }), {
    ...Deno.uid() === 0 && { uid: NOBODY, gid: NOBODY },
    args: [file],
    isReady: (log) => log.includes("process up"),
  });
  url.port = String(port);
  return { url: url.href, [Symbol.asyncDispose]: () => service.stop("SIGKILL").then(() => Deno.remove(file)) };
}
