const OVERVIEW = `talent-mcp ranks resumes against a job, and serves the hiring pipeline over MCP.

Usage: talent-mcp COMMAND [OPTIONS]

For recruiters
  open                   Open the app in your browser (also what no command does)
  match                  Rank a folder against an advert; with no paths, the demo
  setup CLIENT           Add the server to a chat client or editor
  doctor                 Check folders, database, issuer and channels

Serving
  --stdio                Serve one client (the default when stdin is no terminal)
  --http                 Serve a team, behind OAuth
    --host H --port N    Where to listen (127.0.0.1, 5000)
    --dev                No login, loopback only, sample data
  --toolsets LIST        Any of talent,resumes,notifications
  --read-only            Refuse every tool that changes something

Looking after the data
  call TOOL [JSON]       Run any tool from the shell
  seed                   Add sample jobs and fictional candidates
  migrate                Bring the database up to date
  backup FILE            Write everything to one file
  restore FILE           Read a backup into an empty database
  taxonomy import PATH   Add your own skills, ESCO or O*NET
  audit verify           Check that the audit trail is unaltered
  retention [--apply]    List, or erase, those past the retention period

Examples
  talent-mcp open --demo
  talent-mcp match --job-description advert.pdf --resume-dir ~/applicants
  talent-mcp call search_jobs '{"query": "nurse"}'
  talent-mcp --http --dev

More: talent-mcp COMMAND --help, talent-mcp --version
Exit codes: 0 done, 1 failed, 2 wrong usage.`;

const COMMAND_HELP: Record<string, string> = {
  open: `Usage: talent-mcp open [OPTIONS]

Starts the app on this computer, and opens it in your browser. It prints a link
that signs one browser in, once. Ctrl+C stops it.

  --demo            Show fictional applicants, apart from your own data
  --resume-dir DIR  A folder that the app can watch (RESUME_DIRECTORY)
  --port N          Where to listen (5417, or else any that is free)
  --no-browser      Only print the link

Example
  talent-mcp open --demo`,

  match: `Usage: talent-mcp match [OPTIONS]

Ranks the resumes in a folder and its subfolders against an advert.
With no paths it ranks a demo, apart from your own data.

  --job-description FILE  The advert: PDF, Word, text or HTML
  --resume-dir DIR        The resumes (RESUME_DIRECTORY)
  --mailbox               Also take in new e-mail (TALENT_MAILBOX_URL); needs no folder
  --top N                 Show only the best N
  --json                  Print JSON, for scripts
  --blind                 Leave out names, contacts and file names, also in the report
  --report FILE           Also write the shortlist as .html, .csv or .xlsx
  --watch                 Keep running, and score what arrives
  --interval SECONDS      How often to look (15)
  --reset-watch           Treat every file as new
  --model PROVIDER:NAME   Add a language model's opinion beside each score
  --server URL            Use a team's server (token in TALENT_TOKEN)
  --mcp-config FILE       Use the servers in an mcpServers file

Examples
  talent-mcp match
  talent-mcp match --job-description ad.pdf --resume-dir ~/cvs --report top.html
  talent-mcp match --job-description ad.pdf --resume-dir ~/inbox --watch`,

  call: `Usage: talent-mcp call TOOL [JSON]

Runs one tool and prints its result as JSON. Give - to read the JSON from stdin.
A tool that asks first asks on the terminal, and without one changes nothing.
With no TOOL it lists the tools.

Examples
  talent-mcp call search_jobs '{"query": "nurse"}'
  talent-mcp call rank_candidates '{"jobId": "job_jmbx4h"}'
  talent-mcp call save_job - < job.json`,

  setup: `Usage: talent-mcp setup claude-desktop|claude-code|cursor|vscode [OPTIONS]

Adds this server to the client's configuration. What is there is kept, and backed up.

  --resume-dir DIR   The folder that the agent may read
  --results-dir DIR  The folder for shortlists and logs
  --data-dir DIR     Where the database is kept
  --config FILE      Change this file, not the client's usual one
  --print            Only show the entry

Example
  talent-mcp setup claude-desktop --resume-dir ~/applicants`,

  doctor: `Usage: talent-mcp doctor [CLIENT]

Checks the folders, database, token issuer and notification channels that the
environment names, and says how to mend each fault. It sends no notification.
With CLIENT it checks the settings in that client's configuration instead.

Example
  talent-mcp doctor claude-desktop`,

  seed: `Usage: talent-mcp seed

Adds sample jobs and fictional candidates from several fields. A second run adds nothing.`,

  migrate: `Usage: talent-mcp migrate

Brings the database up to date. SQLite does this by itself; Postgres needs it
once after each upgrade.

Example
  TALENT_DATABASE_URL=postgres://talent@localhost/talent talent-mcp migrate`,

  backup: `Usage: talent-mcp backup FILE

Writes the whole database to one file, also while it is in use. The file holds
personal data, and no later erasure reaches it. It does not hold the signing key.
An earlier backup of that name is replaced; any other file is left alone.

Example
  talent-mcp backup talent.backup`,

  restore: `Usage: talent-mcp restore FILE

Reads a backup of this or an older release into an empty database of either kind,
whole or not at all. Compare the audit head that it prints with the backup's.

Example, moving a laptop's data to a team's server
  TALENT_DATABASE_URL=postgres://talent@localhost/talent talent-mcp restore talent.backup`,

  taxonomy: `Usage: talent-mcp taxonomy import PATH [--replace]

Adds to the vocabulary, and reads stored resumes and adverts again. PATH is a CSV
of skills and aliases, or an ESCO or O*NET download: a file, a folder or a ZIP.

  --replace  Drop what was imported before

Example
  talent-mcp taxonomy import our-skills.csv`,

  audit: `Usage: talent-mcp audit verify [--head HEAD]

Checks that no audit event was edited or removed, and prints the trail's head.

  --head HEAD  Also check that a head printed earlier is still in the trail`,

  retention: `Usage: talent-mcp retention [--apply]

Lists the people to whom nothing has happened for TALENT_RETENTION_DAYS.
Those under a legal hold, or in progress for an open job, are kept.

  --apply  Erase them, after asking on the terminal

Example
  TALENT_RETENTION_DAYS=730 talent-mcp retention`,
};

export const helpFor = (command = ""): string =>
  Object.hasOwn(COMMAND_HELP, command) ? COMMAND_HELP[command]! : OVERVIEW;
