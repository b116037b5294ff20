import { Komino, KominoBack } from "../art/Komino";
import { Scene } from "./Diagram";

export function Cover() {
  return (
    <svg viewBox="0 0 12 8" aria-hidden="true">
      <g transform="rotate(-6 6 4) translate(3.1 2)">
        <Scene name="cover" show="runs" />
      </g>
      <g transform="translate(0.5 3.5) rotate(-4) scale(0.9)">
        <KominoBack tile="?/?/?/?" />
      </g>
      <g transform="translate(6.9 6.75) rotate(-10)">
        <Komino tile="YYGB" />
      </g>
    </svg>
  );
}
