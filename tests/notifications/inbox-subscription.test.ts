import assert from "node:assert/strict";
import { connect } from "../../src/hosts/match/connect.ts";
import { nurse, openOffice, startHttpServer, stdioServer } from "../support/match.ts";
import { until } from "../support/receivers.ts";

async function hearsOfArrivals(office, server) {
  const { client, close } = await connect({ name: "The server", ...server });
  try {
    const updated = [];
    client.setNotificationHandler("notifications/resources/updated", ({ params }) => void updated.push(params.uri));
    const subscription = await client.listen({ resourceSubscriptions: ["resume://inbox"] });
    assert.deepEqual(subscription.honoredFilter.resourceSubscriptions, ["resume://inbox"]);

    office.drop({ "ada.txt": nurse("Ada Alder") });
    await until(() => updated.length > 0);
    assert.equal(updated[0], "resume://inbox");
    const { contents: [{ text }] } = await client.readResource({ uri: "resume://inbox" });
    assert.match(text, /ada\.txt/);
    await subscription.close();
  } finally {
    await close();
  }
}

Deno.test("a subscriber to resume://inbox on stdio is told when a file lands", async () => {
  using office = openOffice();
  await hearsOfArrivals(office, stdioServer("resumes", { ...office.settings, RESUME_DIRECTORY: office.inbox }));
});

Deno.test("a subscriber to resume://inbox over HTTP is told when a file lands", async () => {
  using office = openOffice();
  await using server = await startHttpServer({ ...office.settings, RESUME_DIRECTORY: office.inbox });
  await hearsOfArrivals(office, { url: server.url });
});
