import { z } from "zod";
import { defineTool } from "../../features/shared/app.ts";
import { invalid } from "../../features/shared/failures.ts";
import { SCOPES } from "../../features/shared/scopes.ts";
import { chatClientNamed } from "../cli/setup-clients.ts";
import { setUp } from "../cli/setup.ts";
import { UsageError } from "../cli/usage.ts";
import { type Environment, SettingsError } from "../environment.ts";

/** `talent-mcp setup` as a tool, which only the laptop's app has. The client gets the folders that `env` names. */
export const connectChatClient = (env: Environment) =>
  defineTool({
    name: "connect_chat_client",
    title: "Connect a chat client",
    description: "Adds this server to a chat client's configuration on this computer.",
    toolset: "talent",
    scope: SCOPES.writeCandidates,
    effect: "write",
    unlisted: true,
    localOnly: true,
    input: z.object({ client: z.string().max(100) }),
    output: z.object({ message: z.string() }),
    async run({ client }) {
      try {
        return { message: (await setUp({ client: chatClientNamed(client) }, env)).join("\n") };
      } catch (error) {
        throw error instanceof SettingsError || error instanceof UsageError ? invalid(error.message) : error;
      }
    },
  });
