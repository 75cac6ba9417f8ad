/** As a URL's `hostname` gives them. */
export const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export function isLoopback(hostname: string): boolean {
  return LOOPBACK_NAMES.includes(hostname) || hostname === "::1" || hostname.endsWith(".localhost") ||
    /^127(?:\.\d{1,3}){3}$/.test(hostname);
}

/** Whether nobody on the network can change what is fetched from it. */
export function isSafeToTrust(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "http:" && isLoopback(url.hostname);
}
