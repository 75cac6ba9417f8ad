const CONNECTIONS = 16;

/** The request as it goes over the wire. */
async function bytesOf(request: Request): Promise<Uint8Array> {
  const { host, pathname } = new URL(request.url), body = await request.text();
  const headers = [["host", host], ["content-length", Buffer.byteLength(body)], ...request.headers];
  return Buffer.from(
    `POST ${pathname} HTTP/1.1\r\n${headers.map((pair) => `${pair.join(": ")}\r\n`).join("")}\r\n${body}`,
  );
}

function isWhole(response: string): boolean {
  const bodyAt = response.indexOf("\r\n\r\n") + 4;
  if (bodyAt < 4) return false;
  const length = /content-length: (\d+)/i.exec(response.slice(0, bodyAt))?.[1];
  return length ? response.length >= bodyAt + Number(length) : response.endsWith("\r\n0\r\n\r\n");
}

/**
 * Repeats a request to a port on loopback. It uses bare sockets, because the load shares the server's cores, and a
 * costlier client would bring any two servers closer together.
 * @throws unless every answer is a success.
 */
export async function callsPerSecond(request: Request, { seconds }: { seconds: number }): Promise<number> {
  const bytes = await bytesOf(request), port = Number(new URL(request.url).port), began = performance.now();
  let calls = 0;
  await Promise.all(Array.from({ length: CONNECTIONS }, async () => {
    using socket = await Deno.connect({ hostname: "127.0.0.1", port });
    const buffer = Buffer.alloc(1 << 16);
    for (; performance.now() < began + seconds * 1000; calls++) {
      for (let sent = 0; sent < bytes.length;) sent += await socket.write(bytes.subarray(sent));
      let response = "";
      while (!isWhole(response)) {
        const length = await socket.read(buffer);
        if (length === null) throw new Error("The server closed the connection.");
        response += buffer.toString("latin1", 0, length);
      }
      if (!response.includes('"result":') || response.includes('"isError":true')) throw new Error(response);
    }
  }));
  return calls / (performance.now() - began) * 1000;
}
