import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { changeSettings, PACES, type Settings, settings } from "../../shell/settings";
import { type Game, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { Choice, Toggle } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { useUndo } from "../../ui/useUndo";
import { inWords } from "../rules/options";
import { RulesDialog } from "../rules/RulesDialog";
import { useOptions } from "../sets/useOptions";
import { kindName } from "../table/players";
import { ClockChoice } from "./ClockChoice";
import { Fold, Options, RuleGroups } from "./Options";
import { HERE, isPerson, openTable, type Plan, type Seat, type Setting, withoutSeat } from "./plan";
import { Seats } from "./Seats";
import { usePlan } from "./usePlan";

export function Setup({ game }: { game: Game }) {
  const { t, name } = useWords();
  const { pace } = settings.use();
  const [plan, change] = usePlan(game);
  const { shown, sent } = useOptions<Setting>(game, game.options, plan.options);
  const undo = useUndo();
  const [reading, setReading] = useState(false);
  const { attempt, busy, alert } = useAttempt();
  const options = {
    game,
    values: shown,
    onChange: (values: Plan["options"]) => change({ options: values }),
  };
  const terms = inWords(game, sent, t).join(" · ");
  useTitle(t(`${game.name}.title`));

  const called = (seat: Seat, index: number): string => {
    if (seat.who === HERE) return seat.name.trim() || name(index);
    const who = isPerson(seat) ? t("page.seat.guest") : kindName(seat.who, t);
    return plan.seats.length > 2 ? `${who} (${index + 1})` : who;
  };
  const remove = (index: number) => {
    const { seats, first } = plan;
    change(withoutSeat(plan, index));
    undo.offer(t("page.seat.removed", { number: index + 1 }), () => change({ seats, first }));
  };
  const play = (event: Event) => {
    event.preventDefault();
    const seats = plan.seats.map((seat, index) => ({ ...seat, name: called(seat, index) }));
    attempt(async () => {
      const id = await openTable(game.name, { ...plan, seats, options: sent }, PACES[pace]);
      if (plan.seats[0]?.who === HERE) changeSettings({ name: plan.seats[0].name.trim() });
      navigate(`/t/${id}`);
    });
  };

  return (
    <Page kind="setup">
      <header class="setup-head">
        <div class="cover felt">
          <game.Cover />
        </div>
        <div>
          <h1>{t(`${game.name}.title`)}</h1>
          <p class="soft">{t(`${game.name}.summary`)}</p>
        </div>
      </header>
      <form onSubmit={play}>
        <Seats
          game={game}
          seats={plan.seats}
          onChange={(seats) => {
            undo.forget();
            change({ seats });
          }}
          onRemove={remove}
        />
        <section class="card padded">
          <h2>{t("page.setup.how")}</h2>
          <Choice<number | null>
            label={t("page.setup.first")}
            value={plan.first}
            choices={[
              ...plan.seats.map((seat, index) => [index, called(seat, index)] as const),
              [null, t("page.setup.first.lots")],
            ]}
            onChange={(first) => change({ first })}
          />
          <Options {...options} />
          {plan.seats.filter(isPerson).length > 1 && (
            <Toggle
              label={t("page.setup.hints")}
              help={t("page.setup.hints.help")}
              value={plan.hints}
              onChange={(hints) => change({ hints })}
            />
          )}
          <RuleGroups {...options} />
          <Fold title={t("page.setup.more")} inUse={plan.clock !== null || plan.match}>
            <ClockChoice value={plan.clock} onChange={(clock) => change({ clock })} />
            {game.seats[1] === 2 && !game.has_secrets && (
              <Toggle
                label={t("page.setup.match")}
                help={t("page.setup.match.help")}
                value={plan.match}
                onChange={(match) => change({ match })}
              />
            )}
            <Choice
              label={t("page.setup.pace")}
              help={t("page.setup.pace.help")}
              value={pace}
              choices={(Object.keys(PACES) as Settings["pace"][]).map((speed) => [
                speed,
                t(`page.pace.${speed}`),
              ])}
              onChange={(speed) => changeSettings({ pace: speed })}
            />
          </Fold>
        </section>
        <footer class="setup-foot">
          {alert}
          {terms && <p class="soft setup-terms">{terms}</p>}
          <Button icon="book" onClick={() => setReading(true)}>
            {t("page.rules")}
          </Button>
          <button type="submit" class="button primary large" disabled={busy}>
            {t("page.play")}
          </button>
        </footer>
      </form>
      {undo.bar}
      {reading && <RulesDialog {...options} onClose={() => setReading(false)} />}
    </Page>
  );
}
