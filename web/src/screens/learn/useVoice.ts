import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { setSwitch, useSwitch } from "../../shell/settings";

const READ_ALOUD = "read_aloud";

/** Reads `text` aloud whenever it changes, for a child who does not read fluently yet. */
export function useVoice(text: string) {
  const { language } = useWords();
  const possible = useHasVoice(language);
  const on = useSwitch(READ_ALOUD) && possible;
  const utter = (sentence: string) => {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(sentence), { lang: language }),
    );
  };
  useEffect(() => {
    if (!on || !text) return;
    utter(text);
    return () => speechSynthesis.cancel();
  }, [on, text]);
  return {
    possible,
    on,
    toggle() {
      if (!on) utter(""); // A phone lets a page speak only once it has done so within a tap.
      setSwitch(READ_ALOUD, !on);
    },
    speak: (sentence: string) => on && utter(sentence),
  };
}

/** A browser may learn of its voices only after it has been asked for them. */
function useHasVoice(language: string): boolean {
  const [found, setFound] = useState(false);
  useEffect(() => {
    if (!window.speechSynthesis) return;
    const look = () =>
      setFound(speechSynthesis.getVoices().some(({ lang }) => lang.startsWith(language)));
    look();
    speechSynthesis.addEventListener("voiceschanged", look);
    return () => speechSynthesis.removeEventListener("voiceschanged", look);
  }, [language]);
  return found;
}
