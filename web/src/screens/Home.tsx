import { useWords } from "../i18n/words";
import { type Game, useSite, useTitle } from "../site";
import { Icon } from "../ui/Icon";
import { Page } from "./TopBar";
import { Unfinished } from "./Unfinished";

export function Home() {
  const { t } = useWords();
  const { games } = useSite();
  useTitle(null);
  return (
    <Page kind="home">
      <header class="welcome">
        <h1>{t("page.welcome")}</h1>
        <p>{t("page.welcome.help")}</p>
      </header>
      <Unfinished />
      <div class="shelf">
        {games.map((game) => (
          <GameBox key={game.name} game={game} />
        ))}
      </div>
      <footer class="soft">{t("page.unofficial")}</footer>
    </Page>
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
        <p class="soft">{t(`${game.name}.credit`)}</p>
        <div class="row">
          <a
            class="button primary box-link"
            href={`/new/${game.name}`}
            aria-label={t("page.play.game", { game: title })}
          >
            {t("page.play")}
          </a>
          <a
            class="button box-rules"
            href={`/rules/${game.name}`}
            aria-label={t("page.rules.of", { game: title })}
          >
            <Icon name="book" />
            {t("page.rules")}
          </a>
        </div>
      </div>
    </section>
  );
}
