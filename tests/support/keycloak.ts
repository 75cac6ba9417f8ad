import { cp } from "node:fs/promises";
import { join } from "node:path";
import { answers, freePort, type Service, startService } from "./programs.ts";

export interface Keycloak extends AsyncDisposable {
  issuer: string;
}

const REALM = new URL("../../deploy/keycloak/talent-realm.json", import.meta.url);

/** Keycloak on a free loopback port, with the realm of deploy/ issuing tokens for the server at `publicUrl`. */
export async function startKeycloak(publicUrl: string): Promise<Keycloak> {
  const distribution = Deno.env.get("KEYCLOAK_HOME");
  if (!distribution) throw new Error("Set KEYCLOAK_HOME to an unpacked Keycloak 26. `source .ci/install` does so.");
  // Keycloak writes its data and its build into its own folder.
  const home = await Deno.makeTempDir({ prefix: "talent-keycloak-" });
  const port = freePort();
  const issuer = `http://127.0.0.1:${port}/realms/talent`;
  let service: Service | undefined;
  const dispose = async () => {
    await service?.stop();
    await Deno.remove(home, { recursive: true });
  };
  try {
    await cp(distribution, home, { recursive: true });
    await cp(REALM, join(home, "data", "import", "talent-realm.json"));
    service = await startService(join(home, "bin", "kc.sh"), {
      args: ["start-dev", "--import-realm", "--db=dev-mem", "--http-host=127.0.0.1", `--http-port=${port}`],
      env: {
        KC_HOSTNAME: `http://127.0.0.1:${port}`,
        TALENT_PUBLIC_URL: publicUrl,
        DEV_APP_URL: new URL("app/", publicUrl).href,
        // A run this short never repays the optimising compiler.
        JAVA_OPTS_APPEND: "-XX:TieredStopAtLevel=1",
      },
      isReady: (log) => log.includes("Listening on") && answers(`${issuer}/.well-known/openid-configuration`),
      seconds: 420,
    });
  } catch (error) {
    await dispose();
    throw error;
  }
  return { issuer, [Symbol.asyncDispose]: dispose };
}

/** Does what a person does in a browser: opens the page, fills in the form, and gives the address that it leads to. */
export async function logIn(page: URL, user: { username: string; password: string }): Promise<URL> {
  const form = await fetch(page, { redirect: "manual" });
  const action = (await form.text()).match(/<form[^>]* action="([^"]+)"/)?.[1]?.replaceAll("&amp;", "&");
  if (!action) throw new Error(`No login form: HTTP ${form.status} ${form.headers.get("location") ?? ""}`);
  const answer = await fetch(action, {
    method: "POST",
    redirect: "manual",
    headers: { cookie: form.headers.getSetCookie().map((cookie) => cookie.split(";")[0]).join("; ") },
    body: new URLSearchParams(user),
  });
  await answer.body?.cancel();
  const destination = answer.headers.get("location");
  if (!destination) throw new Error(`Keycloak did not let ${user.username} in.`);
  return new URL(destination);
}
