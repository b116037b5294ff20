import type { ComponentChildren } from "preact";
import { Figure, Ruling, Switches, useRules } from "../../../screens/rules/parts";
import { useWords } from "../../../shell/i18n/words";
import { Komino } from "../art/Komino";
import { Diagram, type FigureName } from "./Diagram";

const SAMPLES = ["RRYG", "BBPR", "GGBY", "PPRB"];

export function Rules() {
  const { t } = useWords();
  const { options } = useRules();
  const text = (key: string) => t(`page.kokagne.rules.${key}`);
  const book = (key: string) => <p>{text(key)}</p>;
  const ours = (key: string, ...switches: string[]) => (
    <Ruling switches={switches}>{text(key)}</Ruling>
  );
  const figures = (
    show: "contacts" | "runs",
    width: number,
    height: number,
    names: FigureName[],
  ) => (
    <div class="figures">
      {names.map((name) => (
        <Figure key={name} caption={text(`figure.${name}`)}>
          <Diagram name={name} show={show} frame={{ width, height }} />
        </Figure>
      ))}
    </div>
  );

  return (
    <>
      <Section title={text("aim.title")}>{book("aim")}</Section>
      <Section title={text("tiles.title")}>
        {book("tiles")}
        <Figure caption={text("figure.tiles")}>
          <svg viewBox="-1.2 -0.2 11 2.9" aria-hidden="true">
            {SAMPLES.map((tile, index) => (
              <Komino key={tile} tile={tile} x={(index % 2) * 4.6} y={index < 2 ? 0 : 1.4} />
            ))}
          </svg>
        </Figure>
        {ours("tiles.standard")}
        {ours("tiles.others")}
      </Section>
      <Section title={text("deal.title")}>
        {book("deal")}
        {book(options.opening_gift ? "deal.opening" : "deal.no_opening")}
        <Switches names={["opening_gift"]} />
        {ours("deal.hidden")}
      </Section>
      <Section title={text("place.title")}>
        {book("place")}
        {figures("contacts", 6, 3, ["fits", "too_few_contacts", "too_few_matches"])}
        <Ruling>
          {text("place.contacts")} {text("place.review")}
        </Ruling>
        {book("place.holes")}
        {figures("contacts", 7, 6, ["hole"])}
      </Section>
      <Section title={text("runs.title")}>
        {book("runs")}
        {figures("runs", 7, 5, ["trio", "kinto", "koka"])}
        {book("runs.others")}
        {figures("runs", 7, 4, ["four", "together"])}
        {ours(options.inner_runs ? "runs.inner" : "runs.measured", "inner_runs")}
      </Section>
      <Section title={text("give.title")}>
        {book("give")}
        {ours("give.how")}
      </Section>
      <Section title={text("refill.title")}>
        {book("refill")}
        {ours(options.refill === "after_placing" ? "refill.twice" : "refill.when", "refill")}
      </Section>
      <Section title={text("end.title")}>
        {book("end")}
        {ours("end.ties")}
      </Section>
      <Section title={text("screen.title")}>
        {book("screen.mouse")}
        {book("screen.touch")}
        {book("screen.keys")}
        {book("screen.help")}
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
