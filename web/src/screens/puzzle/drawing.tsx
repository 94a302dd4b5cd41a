import { place } from "../../board/edit";
import { Token } from "../../board/layers";
import type { Board, Mark } from "../../solver/protocol";
import { neighbours, numbersOn } from "./marks";

/** Steps, crosses and numbers, in the colours of their `look`. */
export function Drawing({ board, marks, look }: { board: Board; marks: Mark[]; look: string }) {
  const between = (one: number, other: number) => {
    const [[row, col], [otherRow, otherCol]] = [place(board, one), place(board, other)];
    return `${(col + otherCol + 1) / 2} ${(row + otherRow + 1) / 2}`;
  };
  const step = (one: number, other: number) => `M${between(one, one)}L${between(other, other)}`;
  const cross = (one: number, other: number) =>
    `M${between(one, other)}m-.11-.11l.22 .22m0-.22l-.22 .22`;
  const signed = (sign: Mark[1]) => marks.filter((mark) => mark[1] === sign);
  const path = (sign: Mark[1], shape: typeof step) =>
    signed(sign)
      .map(([one, , other]) => shape(one, other))
      .join("");
  const numbers = numbersOn(board, marks);
  const links = signed("=").flatMap(([cell, , number]) =>
    neighbours(board, cell)
      .filter((it) => Math.abs((numbers.get(it) ?? number) - number) === 1)
      .map((it) => step(cell, it)),
  );
  return (
    <g class={`drawing ${look}`}>
      <path class="links" d={links.join("")} />
      <path class="line" d={path("-", step)} />
      <path class="crosses" d={path("x", cross)} />
      {signed("=").map(([cell, , number]) => (
        <Token key={cell} {...{ board, cell }} text={`${number}`} kind="step" />
      ))}
    </g>
  );
}
