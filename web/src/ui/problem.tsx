import * as say from "../../generated/messages";
import problems from "../../generated/problems.json";
import { local } from "../settings";
import { Select } from "./controls";

export const PROBLEMS = problems.map((it) => it.name) as [string, ...string[]];

export const OWN_PROBLEM = "custom";

export function problem(name: string) {
  return problems.find((it) => it.name === name) as (typeof problems)[number];
}

function Statement({ name }: { name: string }) {
  if (name === OWN_PROBLEM) return <p>{say.ownQuestion()}</p>;
  const { question, limits } = problem(name);
  return (
    <p>
      {local(question)} <small>{local(limits).replaceAll(" <= ", "\u00a0≤\u00a0")}</small>
    </p>
  );
}

export function ProblemPicker(props: {
  value: string;
  onChange(name: string): void;
  offersOwn?: boolean;
}) {
  const options = Object.fromEntries(problems.map((it) => [it.name, it.title]));
  if (props.offersOwn) options[OWN_PROBLEM] = say.ownProblem();
  return (
    <div class="problem">
      <Select label={say.problem()} options={options} {...props} />
      <Statement name={props.value} />
    </div>
  );
}
