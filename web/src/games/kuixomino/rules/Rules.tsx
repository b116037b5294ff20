import type { ComponentChildren } from "preact";
import { Ruling } from "../../../screens/rules/parts";
import { useWords } from "../../../shell/i18n/words";
import { Diagram } from "./Diagram";

export function Rules() {
  const { t } = useWords();
  const words = (key: string) => t(`page.kuixomino.rules.${key}`);
  const rule = (key: string) => <p>{words(key)}</p>;
  const ruling = (key: string) => <Ruling>{words(`${key}.ruling`)}</Ruling>;
  const section = (key: string, body: ComponentChildren) => (
    <section>
      <h2>{words(`${key}.title`)}</h2>
      {rule(key)}
      {body}
    </section>
  );
  const figures = (...names: Parameters<typeof Diagram>[0]["name"][]) => (
    <div class="figures">
      {names.map((name) => (
        <Diagram key={name} name={name} />
      ))}
    </div>
  );

  return (
    <>
      {section("aim", figures("start"))}
      {section(
        "deal",
        <>
          {ruling("deal")}
          {rule("place")}
          {ruling("place")}
        </>,
      )}
      {section(
        "step",
        <>
          {figures("step", "joker")}
          {ruling("step")}
        </>,
      )}
      {section(
        "shift",
        <>
          {rule("lock")}
          {figures("shift", "shifted")}
          {ruling("shift")}
        </>,
      )}
      {section(
        "duel",
        <>
          {rule("blank")}
          {figures("attack", "duel")}
          {ruling("duel")}
          {ruling("retreat")}
          {ruling("chain")}
        </>,
      )}
      {section(
        "exit",
        <>
          {figures("exit")}
          {ruling("exit")}
        </>,
      )}
      {section(
        "column",
        <>
          {figures("column", "columned")}
          {ruling("column")}
        </>,
      )}
      {section(
        "bonus",
        <>
          {figures("bonus")}
          {ruling("bonus")}
        </>,
      )}
      {section(
        "stall",
        <>
          {ruling("stall")}
          {ruling("race")}
        </>,
      )}
    </>
  );
}
