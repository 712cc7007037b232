import { mkdirSync } from "node:fs";
import type { Extension, Scope } from "@openclaw/core";
import type { Grants, Reach, Wanted } from "@openclaw/tools";
import { type AgentParts, oncePer } from "../../plugin.js";
import { REACH } from "../tools/api.js";
import { WHAT_A_PROGRAM_CAN_DO } from "./api.js";
import { addGrant, storedGrants } from "./book.js";

/** By turn, what the owner has allowed once. */
const lentTo = oncePer((_: AgentParts["context"]) => new Map<string, Wanted[]>());

export function grantsOf(parts: AgentParts): Grants {
  const lent = lentTo(parts.context);
  return {
    async reach(scope) {
      const own = (await storedGrants(parts)).filter(
        ({ sessionKey = scope.sessionKey }) => sessionKey === scope.sessionKey,
      );
      const once = ("turnId" in scope && lent.get(scope.turnId)) || [];
      const of = (wanted: string): typeof own => own.filter(({ kind }) => kind === wanted);
      return {
        folders: [
          ...of("folder").map(({ target, mode }) => ({
            path: target,
            mode: mode === "write" ? mode : ("read" as const),
          })),
          ...once.flatMap(({ folders }) => folders),
        ],
        programs: [
          ...of("program").map(({ target, signIn }) => ({ name: target, signIn })),
          ...once.flatMap(({ programs }) => programs),
        ],
        hosts: of("host").map(({ target }) => target),
        cwd: own.find(({ sessionKey }) => sessionKey)?.target,
      };
    },

    ask: (wanted, { turnId }) => ({
      kind: "ask",
      optional: true,
      question: [
        ...wanted.folders.map(
          ({ path, mode }) =>
            `Let the agent ${mode === "write" ? "read and change" : "read"} ${JSON.stringify(path)}?`,
        ),
        ...wanted.programs.map(({ name }) => `Let ${name} use your sign-in? ${WHAT_A_PROGRAM_CAN_DO}`),
        '"Once" lasts until this turn ends.',
      ].join("\n"),
      allowed() {
        for (const { path, mode } of wanted.folders)
          if (mode === "write") mkdirSync(path, { recursive: true });
        lent.set(turnId, [...(lent.get(turnId) ?? []), wanted]);
      },
      async remember() {
        for (const { path, mode } of wanted.folders)
          await addGrant(parts, { kind: "folder", target: path, mode });
        for (const { name } of wanted.programs)
          await addGrant(parts, { kind: "program", target: name, mode: "use" });
      },
    }),
  };
}

export function accessExtension(parts: AgentParts): Extension {
  return {
    name: "access",
    async sections(scope) {
      const isOwners = scope.origin.sender === "owner";
      return [
        {
          id: "reach",
          text: isOwners ? describe(await parts.context.need(REACH).of(parts, scope), scope) : "",
        },
      ];
    },
    commands: [
      {
        name: "access",
        description: "List, add or remove grants: /access add <folder>, /access remove <id>",
        run: async (args, scope) => ({
          reply: await (await import("./command.js")).accessCommand(parts, args, scope),
        }),
      },
    ],
    turnEnded: ({ turnId = "" }) => void lentTo(parts.context).delete(turnId),
  };
}

function describe({ folders, programs, cwd }: Reach, { origin }: Scope): string {
  if (origin.chat === "group") return "Here your tools reach only the workspace.";
  const granted = [
    ...folders.map(({ path, mode }) => (mode === "read" ? `${path} (read-only)` : path)),
    ...programs.map(({ name }) => `the sign-in of ${name}`),
  ];
  return [
    `Your tools reach the workspace${granted.map((one) => `, ${one}`).join("")}. For another folder, use its full path and the owner is asked.`,
    cwd && `In this session, commands and relative paths start from ${cwd}, not the workspace.`,
  ]
    .filter(Boolean)
    .join(" ");
}
