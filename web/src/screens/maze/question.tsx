// What is asked of the maze, and under which rules.

import * as say from "../../../generated/messages";
import { Button, Choice, Select, Stepper, Toggle } from "../../ui/controls";
import { maze } from "./work";

type Length = typeof maze.now.length;

const LENGTHS: Record<string, Length[]> = {
  count: ["any", "exact", "most", "each"],
  list: ["any", "exact", "longest"],
  sample: ["any", "exact"],
};

/** The choice of lengths, as far as the question has it. */
export function length(): Length {
  const { question, length } = maze.now;
  return LENGTHS[question]?.includes(length) ? length : "any";
}

function Details() {
  const { question, seed } = maze.now;
  const names = {
    any: say.lengthAny(),
    exact: say.lengthExact(),
    most: say.lengthMost(),
    each: say.lengthEach(),
    longest: say.lengthLongest(),
  };
  const options = LENGTHS[question]?.map((it) => [it, names[it]]);
  const hasSteps = ["steps", "cuts"].includes(question) || ["exact", "most"].includes(length());
  return (
    <div class="row">
      {options && (
        <Select
          label={say.length()}
          options={Object.fromEntries(options)}
          {...maze.bind("length")}
          value={length()}
        />
      )}
      {hasSteps && <Stepper label={say.steps()} {...maze.bind("steps")} />}
      {["list", "sample"].includes(question) && (
        <Stepper label={say.howMany()} least={1} {...maze.bind("walks")} />
      )}
      {["list", "sample"].includes(question) && (
        <Button
          icon="random"
          label={say.drawAgain()}
          onClick={() => maze.set({ seed: `${(Number(seed) || 0) + 1}` })}
        />
      )}
    </div>
  );
}

export function Question() {
  const questions = {
    steps: say.askSteps(),
    shortest: say.askShortest(),
    longest: say.askLongest(),
    lengths: say.askLengths(),
    count: say.askCount(),
    list: say.askList(),
    sample: say.askSample(),
    cuts: say.askCuts(),
  };
  return (
    <section class="card question">
      <h3>{say.question()}</h3>
      <Choice look="chips" label={say.question()} options={questions} {...maze.bind("question")} />
      <Details />
      {maze.now.question !== "cuts" && (
        <fieldset class="row rules">
          <legend>{say.rules()}</legend>
          <Toggle label={say.anyStart()} {...maze.bind("anyStart")} />
          <Toggle label={say.anyEnd()} {...maze.bind("anyEnd")} />
          <Toggle label={say.closedLoop()} {...maze.bind("loop")} />
          <Toggle label={say.cover()} {...maze.bind("cover")} />
        </fieldset>
      )}
    </section>
  );
}
