import { useContext } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Choice, Toggle } from "../ui/fields";
import { Backup } from "./backup/Backup";
import { ownName } from "./i18n/language";
import { useWords } from "./i18n/words";
import { changeSettings, Switches, setSwitch, settings, THEMES, useSwitch } from "./settings";
import { useSite } from "./site";

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { t, language } = useWords();
  const { theme, sound, shortcuts } = settings.use();
  return (
    <Dialog title={t("page.settings")} onClose={onClose}>
      <Choice
        label={t("page.settings.language")}
        value={language}
        choices={useSite().languages.map((code) => [code, ownName(code)])}
        onChange={(chosen) => changeSettings({ language: chosen })}
      />
      <Choice
        label={t("page.settings.theme")}
        value={theme}
        choices={THEMES.map((name) => [name, t(`page.theme.${name}`)])}
        onChange={(chosen) => changeSettings({ theme: chosen })}
      />
      <Toggle
        label={t("page.settings.sound")}
        help={t("page.settings.sound.help")}
        value={sound}
        onChange={(on) => changeSettings({ sound: on })}
      />
      <Toggle
        label={t("page.settings.shortcuts")}
        help={t("page.settings.shortcuts.help")}
        value={shortcuts}
        onChange={(on) => changeSettings({ shortcuts: on })}
      />
      {useContext(Switches).map(({ key }) => (
        <GameSwitch key={key} name={key} />
      ))}
      <Backup />
    </Dialog>
  );
}

function GameSwitch({ name }: { name: string }) {
  const { t } = useWords();
  return (
    <Toggle
      label={t(`page.setting.${name}`)}
      help={t(`page.setting.${name}.help`)}
      value={useSwitch(name)}
      onChange={(on) => setSwitch(name, on)}
    />
  );
}
