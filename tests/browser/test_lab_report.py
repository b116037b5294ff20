from playwright.sync_api import expect

from omino.lab import simulate
from tests.browser.axe import expect_accessible


def test_the_report_fits_a_phone_is_accessible_and_asks_for_nothing(browser, tmp_path):
    report, noise = tmp_path / "report.html", []
    compare = [{"tiles": "short"}, {"tiles": "rainbow"}]
    simulate("kokagne", "greedy,random,greedy", 6, compare=compare, report=report, language="fr")
    with browser.new_context(
        viewport={"width": 360, "height": 640}, color_scheme="dark"
    ) as context:
        page = context.new_page()
        page.on("console", lambda message: noise.append(message.text))
        page.on("request", lambda request: noise.append(request.url))
        page.goto(report.as_uri())
        assert noise == [report.as_uri()]
        for answer in page.locator(".ranking tbody td:nth-child(2)").all():
            expect(answer).to_be_in_viewport(ratio=1)
        for fold in page.locator("summary").all():
            fold.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        ink = page.evaluate("getComputedStyle(document.body).color")
        assert page.locator("svg text").first.evaluate("it => getComputedStyle(it).fill") == ink
        expect_accessible(page)
