from playwright.sync_api import expect

from tests.browser import kuixomino_hands
from tests.browser.axe import expect_accessible
from tests.browser.kept import go
from tests.browser.positions import LAST_PAWN
from tests.browser.study import expect_drawn
from tests.browser.tables import button, open_table, table_shown


def test_a_hint_says_where_to_look_and_only_then_the_move_and_its_reason(revisit):
    page = revisit("phone", "fr")
    open_table(page, "kuixomino", ["human", "beginner"], position=LAST_PAWN)
    sentence = page.locator(".hint p")

    button(page, "Indice").tap()
    expect(button(page, "Voir le coup")).to_be_visible()
    expect(page.locator(".advice-look")).to_be_visible()
    expect_drawn(page, None)
    look = sentence.inner_text()
    assert "b6-out" not in look
    expect_accessible(page)

    button(page, "Voir le coup").tap()
    expect_drawn(page, "b6-out")
    expect(sentence).to_contain_text("b6 → sortie")
    expect(sentence).not_to_contain_text(look)
    for part in (".hint", ".kx-board", ".prompt"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    kuixomino_hands.play(page, "b6-out", touch=True)
    expect(sentence).to_have_count(0)
    expect_drawn(page, None)


def test_people_have_hints_only_if_the_set_up_allows_them_and_then_all_are_told(revisit):
    page = revisit()
    open_table(page, "kuixomino", ["human", "human"])
    expect(button(page, "Hint")).to_have_count(0)

    go(page, "/new/kuixomino")
    page.get_by_text("Together on this screen").click()
    page.get_by_label("Allow hints").check()
    button(page, "Play").click()
    table = table_shown(page)
    expect(button(page, "Hint")).to_be_enabled()

    go(page, f"{table.path}/screen")
    expect(page.locator(".terms")).to_contain_text("Hints allowed")
    expect(button(page, "Hint")).to_have_count(0)
