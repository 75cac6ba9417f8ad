import { join } from "node:path";
import { findProgram, runProgram } from "./programs.ts";

/** On Linux this reaches a test's own server on loopback, under a name that the product takes for another machine. */
export const REMOTE_HOST = "0.0.0.0";

export interface Certificate extends AsyncDisposable {
  cert: string;
  key: string;
  /** The file of the private authority that signed it. */
  authority: string;
}

export async function makeCertificate(names = `IP:${REMOTE_HOST}`): Promise<Certificate> {
  const cwd = await Deno.makeTempDir({ prefix: "talent-tls-" });
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
  const openssl = (more: string) => runProgram(findProgram("openssl"), { cwd, args: `${request} ${more}`.split(" ") });
  await openssl("-subj /CN=Authority -keyout ca.key -out ca.crt");
  await openssl(
    "-subj /CN=server -keyout key -out cert -CA ca.crt -CAkey ca.key " +
      `-addext subjectAltName=${names} -addext basicConstraints=CA:FALSE`,
  );
  return {
    cert: await Deno.readTextFile(join(cwd, "cert")),
    key: await Deno.readTextFile(join(cwd, "key")),
    authority: join(cwd, "ca.crt"),
    [Symbol.asyncDispose]: () => Deno.remove(cwd, { recursive: true }),
  };
}
