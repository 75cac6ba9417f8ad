/** Debian's Dovecot on loopback, with one user whose mail is in a Maildir. */
import { userInfo } from "node:os";
import { join } from "node:path";
import { findProgram, freePort, startService } from "./programs.ts";

export const PASSWORD = "p@ss/w0rd#Zq7";
const NOBODY = 65534;

/** With a `certificate` it also speaks TLS and STARTTLS. */
export async function startDovecot({ certificate = undefined } = {}) {
  const home = await Deno.makeTempDir({ prefix: "talent-imap-" }), maildir = join(home, "mail");
  const [port, tlsPort, isRoot] = [freePort(), freePort(), Deno.uid() === 0];
  // Dovecot reads nobody's mail as root.
  const [uid, gid] = isRoot ? [NOBODY, NOBODY] : [Deno.uid(), Deno.gid()];
  await Deno.chmod(home, 0o755);
  for (const folder of ["", "new", "cur", "tmp"]) {
    await Deno.mkdir(join(maildir, folder));
    await Deno.chown(join(maildir, folder), uid, gid);
  }
  await Deno.writeTextFile(join(home, "users"), `jobs@example.org:{PLAIN}${PASSWORD}\n`);
  for (const part of certificate ? ["cert", "key"] : []) await Deno.writeTextFile(join(home, part), certificate[part]);
  const { username } = userInfo();
  const unprivileged = `default_internal_user = ${username}
    default_login_user = ${username}
    default_internal_group = ${username}`;
  await Deno.writeTextFile(
    join(home, "dovecot.conf"),
    `base_dir = ${home}/run
    state_dir = ${home}/state
    log_path = /dev/stderr
    protocols = imap
    listen = 127.0.0.1
    ${certificate ? `ssl_cert = <${home}/cert\nssl_key = <${home}/key` : "ssl = no"}
    ${isRoot ? "" : unprivileged}
    disable_plaintext_auth = no
    auth_failure_delay = 0
    mail_location = maildir:${maildir}
    passdb {
      driver = passwd-file
      args = ${home}/users
    }
    userdb {
      driver = static
      args = uid=${uid} gid=${gid} home=${maildir}
    }
    service anvil {
      chroot =
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${port}
      }
      inet_listener imaps {
        port = ${certificate ? tlsPort : 0}
      }
    }\n`,
  );
  const service = await startService(findProgram("dovecot", { folders: ["/usr/sbin"] }), {
    args: ["-F", "-c", join(home, "dovecot.conf")],
    isReady: async () => ((await Deno.connect({ hostname: "127.0.0.1", port })).close(), true),
  });
  const filesIn = (folder) => [...Deno.readDirSync(join(maildir, folder))].map(({ name }) => name);
  let delivered = 0;
  return {
    port,
    tlsPort,
    log: service.log,
    url: ({ scheme = "imap", host = "127.0.0.1", at = port, password = PASSWORD, folder = "INBOX" } = {}) =>
      `${scheme}://jobs%40example.org:${encodeURIComponent(password)}@${host}:${at}/${folder}`,
    async deliver(message) {
      const name = `${1_700_000_000 + ++delivered}.test`, path = join(maildir, "tmp", name);
      await Deno.writeFile(path, message);
      await Deno.chown(path, uid, gid);
      await Deno.rename(path, join(maildir, "new", name));
    },
    /** The flags of each message, as its file's name gives them. */
    flags: () => [...filesIn("new"), ...filesIn("cur")].map((name) => name.split(":2,")[1] ?? ""),
    /** Loses its lists, as after a restore, and so gives the messages new numbers under a new UIDVALIDITY. */
    async renumber() {
      for (const name of filesIn("").filter((name) => /^dovecot(?:-uidlist|\.index|\.list)/.test(name))) {
        await Deno.remove(join(maildir, name));
      }
      await Deno.writeTextFile(join(maildir, "dovecot-uidlist"), `3 V${1000 + delivered} N1\n`);
      await Deno.chown(join(maildir, "dovecot-uidlist"), uid, gid);
    },
    async [Symbol.asyncDispose]() {
      await service.stop();
      await Deno.remove(home, { recursive: true });
    },
  };
}
