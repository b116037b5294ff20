import type { ComponentChildren } from "preact";
import { Ruling, Switches, useRules } from "../../../screens/rules/parts";
import { useWords } from "../../../shell/i18n/words";
import { Diagram } from "./Diagram";

export function Rules() {
  const { t } = useWords();
  const { options, shows } = useRules();
  const words = (key: string, count?: unknown) =>
    t(`page.kuixomino.rules.${key}`, { count: Number(count ?? 0) });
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
          {!!options.blanks_removed && <p>{words("deal.blanks", options.blanks_removed)}</p>}
          <Switches names={["blanks_removed"]} />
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
          {shows("single_shifts") && (
            <Ruling switches={["single_shifts"]}>
              {words(options.single_shifts ? "single_shifts.on" : "single_shifts.off")}
            </Ruling>
          )}
        </>,
      )}
      {section(
        "duel",
        <>
          {rule("blank")}
          {figures("attack", "duel")}
          {ruling("duel")}
          <Ruling switches={["retreat_to_blank"]}>
            {words(options.retreat_to_blank ? "retreat.to_blank" : "retreat.ruling")}
          </Ruling>
          {ruling("chain")}
        </>,
      )}
      {section(
        "exit",
        <>
          {figures("exit")}
          <Ruling switches={["pawns_to_win"]}>{words("exit.ruling", options.pawns_to_win)}</Ruling>
        </>,
      )}
      {shows("mobile_column") &&
        section(
          "column",
          <>
            <Switches names={["mobile_column"]} />
            {figures("column", "columned")}
            {ruling("column")}
          </>,
        )}
      {shows("exit_bonus") &&
        section(
          "bonus",
          <>
            <Switches names={["exit_bonus"]} />
            {figures("bonus")}
            {ruling("bonus")}
          </>,
        )}
      {section(
        "stall",
        <>
          <Ruling switches={["stall_turns", "stall_result"]}>
            {words(
              `stall.${options.stall_turns ? options.stall_result : "never"}`,
              options.stall_turns,
            )}
          </Ruling>
          {shows("race") && <Ruling switches={["race"]}>{words("race.ruling")}</Ruling>}
        </>,
      )}
    </>
  );
}
