/** The values of a game's options. Where one is not given, it has its default. */
import type { Words } from "../../shell/i18n/words";
import type { GameInfo, OptionInfo } from "../../transport/types";
import type { Setting } from "../setup/plan";

export type Values = Record<string, Setting>;

/** Those that a view or a position holds. */
export function optionsIn(view: object): Values {
  return (view as { options?: Values }).options ?? {};
}

export function defaultsOf(options: OptionInfo[]): Values {
  return Object.fromEntries(options.map((option) => [option.name, option.default]));
}

export function isChanged(option: OptionInfo, values: Values): boolean {
  return (values[option.name] ?? option.default) !== option.default;
}

export function followsPreset(game: GameInfo, name: string, values: Values): boolean {
  const all = { ...defaultsOf(game.options), ...values };
  const preset = game.presets[name];
  return !!preset && Object.entries(preset).every(([option, value]) => all[option] === value);
}

/** A few words for each thing that is not as usual. */
export function inWords(game: GameInfo, values: Values, t: Words["t"]): string[] {
  const presets = Object.keys(game.presets).filter((name) => followsPreset(game, name, values));
  const isTold = ({ name }: OptionInfo) => presets.some((it) => name in (game.presets[it] ?? {}));
  const others = game.options
    .filter((option) => isChanged(option, values) && !isTold(option))
    .map(({ name }) => {
      const [option, value] = [`${game.name}.option.${name}`, values[name]];
      if (value === true) return t(option);
      if (value === false) return t("page.terms.off", { option });
      if (Array.isArray(value)) return t("page.terms.own", { option, count: value.length });
      const shown = typeof value === "string" ? t(`${option}.${value}`) : `${value}`;
      return t("page.terms.option", { option, value: shown });
    });
  return [...presets.map((name) => t(`${game.name}.preset.${name}`)), ...others];
}
