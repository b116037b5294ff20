import type { ComponentChildren } from "preact";
import { fileUrl } from "../../shell/addresses";
import { useWords } from "../../shell/i18n/words";
import { type Game, useSite, useTitle } from "../../shell/site";
import { TopBar } from "../../shell/TopBar";
import { Icon, type IconName } from "../../ui/Icon";
import { ClubsBox, MyClubs } from "../club/OnHome";
import { Unfinished } from "./Unfinished";

interface Extra {
  /** The first part of its address. */
  section: string;
  fragment?: string;
  word: string;
  icon: IconName;
  offered(game: Game): boolean;
}

const EXTRAS: Extra[] = [
  { section: "rules", word: "page.rules", icon: "book", offered: () => true },
  {
    section: "puzzles",
    fragment: "#daily",
    word: "page.box.puzzles",
    icon: "puzzle",
    offered: (game) => game.parts.includes("puzzles"),
  },
  { section: "real", word: "page.box.real", icon: "pencil", offered: (game) => "editor" in game },
  {
    section: "print",
    word: "page.box.print",
    icon: "print",
    offered: (game) => game.parts.includes("kit"),
  },
];

export function Home({ children }: { children: ComponentChildren }) {
  const { t } = useWords();
  const { games } = useSite();
  useTitle(null);
  return (
    <>
      <TopBar>
        <a class="button quiet your-games" href="/games">
          <Icon name="graph" />
          {t("page.games.title")}
        </a>
      </TopBar>
      <main class="page home">
        <header class="welcome">
          <h1>{t("page.welcome")}</h1>
          <p>{t("page.welcome.help")}</p>
          {children}
        </header>
        {!POCKET && <MyClubs />}
        <Unfinished />
        <div class="shelf">
          {games.map((game) => (
            <GameBox key={game.name} game={game} />
          ))}
        </div>
        <ClubsBox />
        <footer class="soft">
          {games.map(({ name }) => (
            <p key={name}>
              <b>{t(`${name}.title`)}</b> · {t(`${name}.credit`)}
            </p>
          ))}
          <p>{t("page.unofficial")}</p>
          <a class="licences" href={fileUrl("notices.txt")}>
            {t("page.licences")}
          </a>
        </footer>
      </main>
    </>
  );
}

function GameBox({ game }: { game: Game }) {
  const { t } = useWords();
  const [fewest = 0, most = 0] = game.seats;
  const title = `${game.name}.title`;
  return (
    <section class="card box">
      <div class="cover felt">
        <game.Cover />
      </div>
      <div class="box-text">
        <header>
          <h2>{t(title)}</h2>
          <span class="tag">
            <Icon name="people" />
            {t(fewest === most ? "page.players" : "page.players.range", { fewest, most })}
          </span>
        </header>
        <p>{t(`${game.name}.summary`)}</p>
      </div>
      <div class="box-start">
        {game.parts.includes("lessons") && (
          <a
            class="button box-learn"
            href={`/learn/${game.name}`}
            aria-label={t("page.learn.of", { game: title })}
          >
            <Icon name="cap" />
            {t("page.learn.learn")}
          </a>
        )}
        <a
          class="button primary"
          href={`/new/${game.name}`}
          aria-label={t("page.play.game", { game: title })}
        >
          <Icon name="play" />
          {t("page.play")}
        </a>
        <a
          class="button box-even"
          href={`/even/${game.name}`}
          aria-label={t("page.box.link", { link: "page.even.title", game: title })}
        >
          <Icon name="stairs" />
          {t("page.even.title")}
        </a>
      </div>
      <nav class="box-extras" aria-label={t(title)}>
        {EXTRAS.filter(({ offered }) => offered(game)).map(
          ({ section, fragment = "", word, icon }) => (
            <a
              key={section}
              class="box-extra"
              href={`/${section}/${game.name}${fragment}`}
              aria-label={t("page.box.link", { link: word, game: title })}
            >
              <Icon name={icon} />
              {t(word)}
            </a>
          ),
        )}
      </nav>
    </section>
  );
}
