import { useWords } from "../../../shell/i18n/words";

/** `word` takes the end of a key of the editor's own. */
export function useEditorWords() {
  const words = useWords();
  const word = (key: string, values = {}) => words.t(`page.kokagne.editor.${key}`, values);
  return { ...words, word };
}
