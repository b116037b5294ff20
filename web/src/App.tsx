import { AnalysisPage } from "./analysis/AnalysisPage";
import { request } from "./api/request";
import type { Meta } from "./api/types";
import { GamesPage } from "./archive/GamesPage";
import { MODULES } from "./games";
import { chooseLanguage } from "./i18n/language";
import { useCatalogue } from "./i18n/useCatalogue";
import { CatalogueContext } from "./i18n/words";
import { LearnPage } from "./learn/LearnPage";
import { PrintPage } from "./print/PrintPage";
import { PuzzlePage } from "./puzzles/PuzzlePage";
import { RealTablePage } from "./real/RealTablePage";
import { ReviewPage } from "./review/ReviewPage";
import { useRoute } from "./router";
import { Home } from "./screens/Home";
import { NotFound } from "./screens/NotFound";
import { RulesPage } from "./screens/RulesPage";
import { SetsPage } from "./sets/SetsPage";
import { Switches, settings } from "./settings";
import { Setup } from "./setup/Setup";
import { type Site, SiteContext, useSite } from "./site";
import { Rematches } from "./table/Rematches";
import { TablePage } from "./table/TablePage";
import { useLoaded } from "./useLoaded";

const SWITCHES = MODULES.flatMap((module) => module.switches);

export function App() {
  const site = useLoaded("site", loadSite);
  const wishes = [settings.use().language, ...navigator.languages];
  const language = site && chooseLanguage(wishes, site.languages);
  const catalogue = useCatalogue(language);
  if (!site || !catalogue) return <img class="splash" src="/static/icon.svg" alt="Omino" />;
  return (
    <SiteContext.Provider value={site}>
      <CatalogueContext.Provider value={catalogue}>
        <Switches.Provider value={SWITCHES}>
          <Screens />
        </Switches.Provider>
      </CatalogueContext.Provider>
    </SiteContext.Provider>
  );
}

function Screens() {
  const route = useRoute();
  const [section, name = null, mode] = route;
  return (
    <>
      <Screen route={route} />
      <Rematches shown={section === "t" && mode !== "review" ? name : null} />
    </>
  );
}

function Screen({ route: [section, name, mode] }: { route: string[] }) {
  const game = useSite().games.find((candidate) => candidate.name === name);
  if (!section) return <Home />;
  if (section === "new" && game) return <Setup key={name} game={game} />;
  if (section === "rules" && game) return <RulesPage game={game} />;
  if (section === "learn" && game) return <LearnPage key={name} game={game} />;
  if (section === "puzzles" && game) return <PuzzlePage key={name} game={game} />;
  if (section === "real" && game) return <RealTablePage key={name} game={game} />;
  if (section === "sets" && game) return <SetsPage key={name} game={game} />;
  if (section === "print" && game) return <PrintPage key={name} game={game} />;
  if (section === "games") return <GamesPage />;
  if (section === "analysis") return <AnalysisPage />;
  if (section === "review") return <ReviewPage table={null} />;
  if (section === "t" && name && mode === "review") return <ReviewPage key={name} table={name} />;
  if (section === "t" && name) {
    return <TablePage key={`${name}/${mode}`} id={name} screen={mode === "screen"} />;
  }
  return <NotFound />;
}

async function loadSite(): Promise<Site> {
  const meta = await request<Meta>("GET", "/api/meta");
  const games = meta.games.flatMap((info) => {
    const module = MODULES.find((candidate) => candidate.name === info.name);
    return module ? [{ ...info, ...module }] : [];
  });
  return { ...meta, games };
}
