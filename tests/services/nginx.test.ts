import assert from "node:assert/strict";
import { join } from "node:path";
import { assertSound, randomFor, rounds, tempFolder } from "../support/faults.ts";
import { bodyOf, connectOverHttp } from "../support/http-client.ts";
import { addApplicants, PUBLIC_URL, startTeam } from "../support/http-server.ts";
import { answers, findProgram, freePort, startService } from "../support/programs.ts";

/** Round robin with no affinity. As by default, a POST that reached a replica is not sent to another. */
async function startNginx(folder, replicas) {
  const port = freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  await Deno.writeTextFile(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      upstream talent { ${replicas.map(({ url }) => `server ${new URL(url).host};`).join(" ")} }
      server {
        listen 127.0.0.1:${port};
        client_max_body_size 40m;
        location / {
          proxy_pass http://talent;
          proxy_http_version 1.1;
          proxy_set_header Host ${new URL(PUBLIC_URL).host};
          proxy_buffering off;
        }
      }
    }`,
  );
  const nginx = await startService(findProgram("nginx", { folders: ["/usr/sbin"] }), {
    args: ["-p", folder, "-c", "nginx.conf", "-e", "stderr"],
    isReady: () => answers(`http://127.0.0.1:${port}/readyz`),
  });
  return { ...nginx, url: `http://127.0.0.1:${port}/mcp` };
}

const [TASKS, PEOPLE] = [6, 100];
const batchOf = (task) =>
  Array.from({ length: PEOPLE }, (_, n) => ({
    filename: `${n}.txt`,
    text: `Sample Person\np${task}.${n}@example.com\n\nExperience\nAccountant, Firm ${task} ${n}, 2019 - 2024\nExcel.`,
  }));

for (let round = 0; round < rounds(1); round++) {
  Deno.test(`three replicas behind nginx, one killed: no task is lost or takes effect twice (${round + 1})`, async () => {
    await using team = await startTeam();
    assert.equal(team.database.kind, "postgres", "TALENT_TEST_POSTGRES_URL must be set");
    await using folder = await tempFolder();
    const replicas = await Promise.all([team.replica(), team.replica(), team.replica()]);
    await using nginx = await startNginx(folder.path, replicas);
    await using client = await connectOverHttp(nginx.url, { token: await team.token(), tasks: true });
    const { jobId } = await addApplicants(await replicas[0].connect(), 1);
    const { db } = team.database;

    const taskIds = [];
    const begin = async ({ tasks }) => {
      const call = { name: "import_candidates", arguments: { jobId, documents: batchOf(taskIds.length) } };
      taskIds.push((await tasks.callTool(call)).task.taskId);
    };
    while (taskIds.length < TASKS) await begin(client);
    const victim = replicas[Math.floor(randomFor(`victim ${round}`)() * 3)];
    // Nothing else says which replica runs a task, so one more is begun on the victim itself.
    await begin(await victim.connect({ tasks: true }));
    // Always queued for the write lock, this gets it between the task's two batches, and kills while holding it.
    for (let isKilled = false, deadline = Date.now() + 120_000; !isKilled;) {
      isKilled = await team.database.write(async (transaction) => {
        const { status, checkpoint } = await transaction.selectFrom("tasks").select(["status", "checkpoint"])
          .where("id", "=", taskIds.at(-1)).executeTakeFirstOrThrow();
        assert.ok(status === "working" && Date.now() < deadline, status);
        return checkpoint !== null && await victim.stop("SIGKILL");
      });
    }

    const signal = AbortSignal.timeout(120_000);
    const results = await Promise.all(
      taskIds.map(async (id) => bodyOf((await client.tasks.waitFor(id, { signal })).result)),
    );
    for (const { counts } of results) {
      assert.equal(counts.imported + counts.needs_review, PEOPLE, JSON.stringify(counts));
    }
    const ids = results.flatMap((result) => result.results.map(({ candidateId }) => candidateId));
    assert.equal(new Set(ids).size, taskIds.length * PEOPLE);
    for (const table of ["candidates", "documents", "applications", "stage_changes"]) {
      assert.equal((await db.selectFrom(table).selectAll().execute()).length, ids.length + 1, table);
    }
    await assertSound(team.database);
  });
}
