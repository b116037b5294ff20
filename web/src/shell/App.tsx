import type { ComponentChildren } from "preact";
import { MODULES } from "../games";
import { AnalysisPage } from "../screens/analysis/AnalysisPage";
import { GamesPage } from "../screens/archive/GamesPage";
import { Calls } from "../screens/club/Calls";
import { ClubPage } from "../screens/club/ClubPage";
import { NeedsServer } from "../screens/club/OnHome";
import { EvenPage } from "../screens/even/EvenPage";
import { Home } from "../screens/home/Home";
import { LearnPage } from "../screens/learn/LearnPage";
import { PrintPage } from "../screens/print/PrintPage";
import { PuzzlePage } from "../screens/puzzles/PuzzlePage";
import { RealTablePage } from "../screens/real/RealTablePage";
import { ReviewPage } from "../screens/review/ReviewPage";
import { RulesPage } from "../screens/rules/RulesPage";
import { SetsPage } from "../screens/sets/SetsPage";
import { Setup } from "../screens/setup/Setup";
import { Rematches } from "../screens/table/Rematches";
import { TablePage } from "../screens/table/TablePage";
import { request } from "../transport/request";
import type { Meta } from "../transport/types";
import { useLoaded } from "../transport/useLoaded";
import { fileUrl } from "./addresses";
import { chooseLanguage } from "./i18n/language";
import { useCatalogue } from "./i18n/useCatalogue";
import { CatalogueContext } from "./i18n/words";
import { NotFound } from "./NotFound";
import { useRoute } from "./router";
import { Switches, settings } from "./settings";
import { type Site, SiteContext, useSite } from "./site";

const SWITCHES = MODULES.flatMap((module) => module.switches);

/** What one build of the page has, and the other has not. */
export interface Additions {
  /** It is shown before any sentence has loaded. */
  notice?: ComponentChildren;
  overScreens?: ComponentChildren;
  onHome?: ComponentChildren;
}

export function App({ notice, ...additions }: Additions) {
  return (
    <>
      <Loaded {...additions} />
      {notice}
    </>
  );
}

function Loaded({ overScreens, onHome }: Additions) {
  const site = useLoaded("site", loadSite);
  const wishes = [settings.use().language, ...navigator.languages];
  const language = site && chooseLanguage(wishes, site.languages);
  const catalogue = useCatalogue(language);
  if (!site || !catalogue) return <img class="splash" src={fileUrl("icon.svg")} alt="Omino" />;
  return (
    <SiteContext.Provider value={site}>
      <CatalogueContext.Provider value={catalogue}>
        <Switches.Provider value={SWITCHES}>
          <Screens onHome={onHome} />
          {overScreens}
        </Switches.Provider>
      </CatalogueContext.Provider>
    </SiteContext.Provider>
  );
}

function Screens({ onHome }: Additions) {
  const route = useRoute();
  const [section, name = null, mode] = route;
  return (
    <>
      {section ? <Screen route={route} /> : <Home>{onHome}</Home>}
      <Rematches shown={section === "t" && mode !== "review" ? name : null} />
      {!POCKET && <Calls route={route} />}
    </>
  );
}

function Screen({ route: [section, name, ...rest] }: { route: string[] }) {
  const [mode] = rest;
  const game = useSite().games.find((candidate) => candidate.name === name);
  if (section === "new" && game) return <Setup key={name} game={game} />;
  if (section === "even" && game) return <EvenPage key={name} game={game} />;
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
  if (section === "c" && name) {
    return POCKET ? <NeedsServer /> : <ClubPage key={name} id={name} route={rest} />;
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
