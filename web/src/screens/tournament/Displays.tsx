/** A tournament for all to see: on a big screen, and on paper. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useTitle } from "../../shell/site";
import { TopBar, WayBack } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { followed } from "../club/session";
import { QrCode, useAddress } from "../table/Invitation";
import { LinkBanner } from "../table/TablePage";
import { Status, TermsOf } from "./Heading";
import { Pairings } from "./Pairings";
import { Scoring, Standings } from "./Standings";
import type { Tournament } from "./tournament";

const PAGE_MS = 8000;

interface Props {
  tournament: Tournament;
}

function Bar({ tournament: { path, title }, children }: Props & { children?: ComponentChildren }) {
  const { t } = useWords();
  useTitle(title);
  return (
    <WayBack.Provider value={{ path, label: t("page.club.back.tournament") }}>
      <TopBar>{children}</TopBar>
    </WayBack.Provider>
  );
}

export function BigScreen({ tournament }: Props) {
  const { t } = useWords();
  const { club, round, standings } = tournament;
  const { url } = useAddress(`/c/${club.id}`);
  const latest = tournament.rounds.at(-1);
  const count = standings.length;
  return (
    <div class="big-screen">
      <Bar tournament={tournament} />
      <main>
        <header>
          <h1>
            <bdi>{tournament.title}</bdi>
          </h1>
          <Status tournament={tournament} />
          <LinkBanner link={followed.use().link} />
        </header>
        {latest ? (
          <Pane
            key={round}
            title={t("page.tournament.round", { round })}
            fitting={13 / Math.sqrt(count)}
          >
            <Pairings tournament={tournament} round={latest} />
          </Pane>
        ) : (
          <section class="card join">
            <h2>{t("page.club.join.title")}</h2>
            <QrCode text={url} />
            <p>{url}</p>
          </section>
        )}
        <Pane
          title={t(round ? "page.tournament.standings" : "page.club.seats")}
          fitting={48 / (count + 1)}
        >
          <Standings tournament={tournament} />
        </Pane>
      </main>
    </div>
  );
}

interface PaneProps {
  title: string;
  /** The size of type that about fills it, in hundredths of the screen's height. */
  fitting: number;
  children: ComponentChildren;
}

/** What does not fit is shown a page at a time, except while someone has the focus there. */
function Pane({ title, fitting, children }: PaneProps) {
  const size = { "--fitting": `${fitting}` };
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const box = pane.current;
      if (!box || box.matches(":focus-within")) return;
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTo({ top: atEnd ? 0 : box.scrollTop + 0.8 * box.clientHeight });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={pane} class="card pane" style={size} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** The round in play comes first, with a box for each score. */
export function Sheet({ tournament }: Props) {
  const { t, language } = useWords();
  const rounds = tournament.rounds.map((round, at) => (
    <section key={at}>
      <h2>{t("page.tournament.round", { round: at + 1 })}</h2>
      <Pairings {...{ tournament, round }} />
    </section>
  ));
  const inPlay = tournament.missing > 0 && rounds.pop();
  const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
  return (
    <div class="score-sheet">
      <Bar tournament={tournament}>
        <Button icon="print" look="primary" onClick={() => print()}>
          {t("page.tournament.print")}
        </Button>
      </Bar>
      <main class="page reading">
        <header class="tournament-head">
          <h1>
            <bdi>{tournament.title}</bdi>
          </h1>
          <p>
            <bdi>{tournament.club.room.name}</bdi> · {today}
          </p>
          <TermsOf tournament={tournament} />
          <Status tournament={tournament} />
        </header>
        {inPlay}
        <section>
          <h2>{t(tournament.round ? "page.tournament.standings" : "page.club.seats")}</h2>
          <Standings tournament={tournament} />
          <Scoring tournament={tournament} />
        </section>
        {rounds}
      </main>
    </div>
  );
}
