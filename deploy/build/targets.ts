/** A system that releases are made for. `platform` and `arch` are Node's names, which npm and MCP bundles use. */
export interface Target {
  triple: string;
  platform: "linux" | "darwin" | "win32";
  arch: "x64" | "arm64";
  /** As it stands in the names of released files. */
  name: string;
}

export const TARGETS: readonly Target[] = [
  { triple: "x86_64-unknown-linux-gnu", platform: "linux", arch: "x64", name: "linux-x64" },
  { triple: "aarch64-unknown-linux-gnu", platform: "linux", arch: "arm64", name: "linux-arm64" },
  { triple: "x86_64-apple-darwin", platform: "darwin", arch: "x64", name: "macos-x64" },
  { triple: "aarch64-apple-darwin", platform: "darwin", arch: "arm64", name: "macos-arm64" },
  { triple: "x86_64-pc-windows-msvc", platform: "win32", arch: "x64", name: "windows-x64" },
  { triple: "aarch64-pc-windows-msvc", platform: "win32", arch: "arm64", name: "windows-arm64" },
];

export function programName(name: string, { platform }: Target): string {
  return platform === "win32" ? `${name}.exe` : name;
}
