import type { AgentDefinition } from "../agent.js";
import { OpenClawError } from "../errors.js";
import type { Carry } from "../log/carry.js";
import { type Model, modelRef } from "../model/model.js";

export function resolveModel(agent: AgentDefinition, name: string): Model {
  if (agent.resolveModel) return agent.resolveModel(name);
  const known = [agent.model, ...(agent.fallbacks ?? [])];
  const model = known.find((candidate) => modelRef(candidate) === name);
  if (model) return model;
  throw new OpenClawError(
    "model_unknown",
    `No model "${name}". Known models: ${known.map(modelRef).join(", ")}.`,
  );
}

/** The models to try, best first. Someone who names a model gets that one, and never a bill for another. */
export function modelChain(agent: AgentDefinition, { turn, settings }: Carry): [Model, ...Model[]] {
  const name = turn?.options.model;
  const chosen = name === undefined ? sessionModel(agent, settings.model) : resolveModel(agent, name);
  return modelRef(chosen) === modelRef(agent.model) ? [chosen, ...(agent.fallbacks ?? [])] : [chosen];
}

/** A session outlives the config, so the model that it was set to may be gone. */
function sessionModel(agent: AgentDefinition, name: string | undefined): Model {
  try {
    return name === undefined ? agent.model : resolveModel(agent, name);
  } catch (error) {
    if (!OpenClawError.is(error)) throw error;
    const advice = "This session is set to that model; `/model default` goes back to the agent's own.";
    throw new OpenClawError(error.code, `${error.message} ${advice}`, { cause: error });
  }
}
