import { useState } from "preact/hooks";
import * as say from "../../../generated/messages";
import type { Move, Place } from "../../solver/protocol";
import { Solver } from "../../solver/solver";
import { useAnswer } from "../../solver/use-answer";
import { Note, Outcome, Picture, Trouble, Verdict } from "../../ui/answer";
import { Button, Choice } from "../../ui/controls";
import { LinkButton, SaveButton } from "../../ui/files";
import { Player, usePlayback } from "../../ui/player";
import { Setup } from "./setup";
import { Moves, Shelf, type Spot } from "./shelf";
import { movesByHand, pour, question, setMovesByHand } from "./work";

const SECONDS_PER_MOVE = 0.9;

const [solver, referee, critic] = [new Solver(), new Solver(), new Solver()];

const fixtures = () => ({
  hasTap: pour.now.tap === "on",
  hasDrain: pour.now.drain === "on",
  showsTotal: pour.now.goal === "total",
});
const ends = (move?: Move): { from?: Spot; to?: Spot } =>
  move ? { from: move.from ?? "tap", to: move.to ?? "drain" } : {};

function Watch() {
  const vessels = useAnswer(referee, "byHand", { ...question(), moves: [] }).reply;
  const asked = useAnswer(solver, "pour", question());
  const moves = asked.isCurrent ? asked.reply?.moves : undefined;
  const seconds = (moves?.length ?? 0) * SECONDS_PER_MOVE;
  const playback = usePlayback(moves, moves?.length ?? 0, seconds, seconds);
  const done = Math.floor(playback.position);
  const last = moves?.[done - 1];
  const isSurvey = pour.now.goal === "explore";
  return (
    <>
      {vessels && !isSurvey && (
        <Shelf
          vessels={vessels}
          levels={last?.after ?? vessels.start}
          {...fixtures()}
          {...ends(last)}
        />
      )}
      {playback.length > 0 && <Player playback={playback} />}
      <Outcome of={asked}>
        {(answer) => (
          <>
            <Verdict {...answer} />
            {isSurvey && <Picture svg={answer.picture} label={answer.title} />}
            <Moves moves={answer.moves} done={done} onPick={playback.seek} />
            <span class="actions">
              <SaveButton
                label={say.savePicture()}
                name="pour.svg"
                text={asked.isCurrent ? answer.picture : undefined}
              />
              <LinkButton store={pour} />
            </span>
          </>
        )}
      </Outcome>
    </>
  );
}

function ByHand() {
  const request = { ...question(), moves: movesByHand() };
  const { reply: state, isCurrent, error, again } = useAnswer(referee, "byHand", request);
  const [source, setSource] = useState<Spot>();
  const [hintFor, setHintFor] = useState("");
  const hint = useAnswer(solver, "hint", hintFor === JSON.stringify(request) ? request : undefined);
  const compared = useAnswer(critic, "compare", isCurrent && state?.isSolved ? request : undefined);
  if (!state) return error ? <Trouble error={error} onRetry={again} /> : null;
  // The referee leaves out moves that pour nothing.
  const made = state.moves.map(({ from, to }): [Place, Place] => [from, to]);
  const pick = (spot: Spot) => {
    if (source === undefined || spot === "tap")
      return setSource(spot === "drain" || spot === source ? undefined : spot);
    const place = (spot: Spot) => (typeof spot === "number" ? spot : null);
    setMovesByHand([...request.moves, [place(source), place(spot)]]);
    setSource(undefined);
  };
  const backTo = (count: number) => setMovesByHand(made.slice(0, count));
  const advice = hint.reply?.moves[0];
  return (
    <>
      <Shelf
        vessels={state}
        levels={state.moves.at(-1)?.after ?? state.start}
        {...fixtures()}
        from={source}
        advised={ends(advice)}
        onPick={pick}
      />
      <div class="row crowded">
        <Button
          icon="hint"
          label={say.hint()}
          disabled={state.isSolved}
          onClick={() => setHintFor(JSON.stringify(request))}
        />
        <Button
          look="quiet"
          icon="previous"
          label={say.stepBack()}
          disabled={!made.length}
          onClick={() => backTo(-1)}
        />
        <Button
          look="quiet"
          icon="clear"
          label={say.restart()}
          disabled={!made.length}
          onClick={() => backTo(0)}
        />
        <span class="actions">
          <LinkButton store={pour} />
        </span>
      </div>
      {state.isSolved ? (
        <Verdict answer="yes" title={say.solved()} details={compared.reply ?? ""} />
      ) : (
        <div class="task" role="status">
          <h2>{state.task}</h2>
          <p>{source === undefined ? say.pickSource() : say.pickTarget()}</p>
        </div>
      )}
      <Outcome of={hint}>
        {(answer) =>
          advice ? (
            <Note kind="hint">
              <b>{say.nextMove(advice.text)}</b> {answer.details}
            </Note>
          ) : (
            <Verdict {...answer} />
          )
        }
      </Outcome>
      <Moves moves={state.moves} done={made.length} onPick={backTo} />
    </>
  );
}

export function PourScreen() {
  const modes = { watch: say.watchPlan(), hand: say.pourByHand() };
  const hasGoal = pour.now.goal !== "explore";
  return (
    <div class="columns">
      <section class="card stage">
        {hasGoal && <Choice label={say.mode()} options={modes} {...pour.bind("mode")} />}
        {hasGoal && pour.now.mode === "hand" ? <ByHand /> : <Watch />}
      </section>
      <Setup />
    </div>
  );
}
