"""Whether every control of a page can be seen whole and pressed."""

#: The smallest phones: one on its side, under the browser's own bars, and one upright.
SMALL = ({"width": 740, "height": 280}, {"width": 320, "height": 568})

#: A script that lists what is covered or cut off. Only what a person can scroll is scrolled.
OUT_OF_REACH = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.cancel();
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    const cover = top ? null : document.querySelector(".result");
    const meant = "button, a[href], input, select, textarea, summary, .prompt p, .banner p";
    const scrolls = (box) => box === document.documentElement
        || /auto|scroll/.test(getComputedStyle(box).overflowY);
    const named = (it) => `${it.localName}.${it.getAttribute("class") ?? ""} `
        + JSON.stringify((it.ariaLabel ?? it.textContent).slice(0, 30));

    const faultOf = (control) => {
        const { left, right, top, bottom } = control.getClientRects()[0];
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
        for (const point of [[x, y], ...edges]) {
            const hit = document.elementFromPoint(...point);
            if (!hit) return "is off the screen";
            if (control.contains(hit) || hit.closest("label")?.control === control) continue;
            // An exit's arrow stands on its gate, and Flip takes the place of an arrow.
            if (hit.closest(control.matches(".kx-gate") ? ".kx-arrow" : ".kx-flip")) continue;
            return `is ${hit.contains(control) ? "cut off by" : "under"} ${named(hit)}`;
        }
    };

    const faults = [];
    for (const control of (top ?? document).querySelectorAll(meant)) {
        const { width, height } = control.getBoundingClientRect();
        const shown = control.checkVisibility({ visibilityProperty: true }) && width * height > 1;
        if (!shown || control.closest(".unseen, .news, .link-banner")) continue;
        if (cover?.parentElement.contains(control) && !cover.contains(control)) continue;
        if (!faultOf(control)) continue;
        // On the board and among the banners, all must be in sight at once.
        const fixed = !top && !cover && control.closest(".table-page :is(.stage, .banners)");
        const boxes = [];
        for (let box = control; (box = box.parentElement); ) {
            boxes.push([box, box.scrollLeft, box.scrollTop]);
        }
        if (!fixed) control.scrollIntoView({ block: "center" });
        for (const [box, ...place] of boxes) if (!scrolls(box)) box.scrollTo(...place);
        const fault = faultOf(control);
        if (fault) faults.push(`${named(control)} ${fault}`);
        for (const [box, ...place] of boxes) box.scrollTo(...place);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    return faults;
}"""


def expect_in_reach(page):
    """At both sizes. It ends at the size that the page did not have, to resize only once."""
    faults = []
    for size in sorted(SMALL, key=lambda size: size != page.viewport_size):
        page.set_viewport_size(size)
        faults += [f"At {size['width']}: {fault}" for fault in page.evaluate(OUT_OF_REACH)]
    assert not faults, "\n".join(faults)
