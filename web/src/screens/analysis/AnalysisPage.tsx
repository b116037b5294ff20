import { useWords } from "../../shell/i18n/words";
import { useLink } from "../study/link";
import { Doorstep, Opening } from "../study/Opening";
import { AnalysisBoard } from "./AnalysisBoard";

export function AnalysisPage() {
  const title = useWords().t("page.analysis");
  const { key, link, failure } = useLink();
  if (!link) return <Doorstep title={title} failure={failure} />;
  return (
    <Opening key={key} title={title} find={() => link}>
      {(opened) => <AnalysisBoard {...opened} />}
    </Opening>
  );
}
