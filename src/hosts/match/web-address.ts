/** Whether `text` is an http or https URL with no password in it, which would end up in messages. */
export function isWebAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && ["http:", "https:"].includes(url.protocol) && !url.username && !url.password;
}
