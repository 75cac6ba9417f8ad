/** A team's sign-in: OpenID Connect's code flow with PKCE. Its tokens last as long as the tab, and no longer. */
import { ErrorResponse, type User, UserManager } from "oidc-client-ts";
import { go } from "./address.ts";
import type { SignInSettings } from "./tools.ts";

/** A token that is this close to its end could expire on its way. */
const RENEWED_WITHIN_S = 10;

export class SignIn {
  readonly #manager: UserManager;
  readonly #home = location.origin + location.pathname;
  #renewal?: Promise<User | null>;

  constructor({ clientId, scope, resource, metadata }: SignInSettings) {
    this.#manager = new UserManager({
      ...{ authority: metadata.issuer, metadata, client_id: clientId, scope },
      ...{ resource, extraTokenParams: { resource } },
      ...{ redirect_uri: this.#home, post_logout_redirect_uri: this.#home, automaticSilentRenew: false },
    });
  }

  /**
   * Takes the issuer's answer if the address holds one, and otherwise sends a newcomer there. Whoever comes back
   * without a token is not sent again, or a refusal would go round for ever and a sign-out would be undone.
   * @throws with the issuer's reason.
   */
  async arrive(): Promise<void> {
    const { href, search } = location, answer = new URLSearchParams(search);
    if (!search) return await this.token() ? undefined : await this.start();
    history.replaceState(null, "", this.#home + location.hash);
    if (!answer.has("code") && !answer.has("error")) return;
    const { state: view } = await this.#manager.signinRedirectCallback(href);
    go(String(view || "#/"), { replace: true });
  }

  /** Leaves for the issuer, and comes back to the same view. Drafts are in the browser's storage meanwhile. */
  start = (): Promise<void> => this.#manager.signinRedirect({ state: location.hash, redirectMethod: "replace" });

  /** Undefined once the session is over. @throws while the issuer cannot be reached to renew it. */
  async token(): Promise<string | undefined> {
    const user = await this.#manager.getUser();
    if (!user || (user.expires_in ?? Infinity) > RENEWED_WITHIN_S) return user?.access_token;
    if (!user.refresh_token) return user.expired ? undefined : user.access_token;
    // Many issuers take a refresh token only once.
    return (await (this.#renewal ??= this.#renew().finally(() => this.#renewal = undefined)))?.access_token;
  }

  async #renew(): Promise<User | null> {
    try {
      return await this.#manager.signinSilent();
    } catch (error) {
      if (!(error instanceof ErrorResponse)) throw error;
      await this.#manager.removeUser();
      return null;
    }
  }

  end = async (): Promise<void> => {
    if (this.#manager.settings.metadata?.end_session_endpoint) {
      return await this.#manager.signoutRedirect({ state: "signed out", redirectMethod: "replace" });
    }
    await this.#manager.removeUser();
    location.replace("?signed-out");
  };
}
