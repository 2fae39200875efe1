"""The stock way to play a case with Playwright, which `playproof bench` measures against. It judges nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Page, Route, sync_playwright

from playproof.judge.cases import TICKS_PER_SECOND, Build, Case, Input
from playproof.judge.engines.web.browser import ORIGIN, browser_cell, driver_part, media_type, url_of
from playproof.judge.sandboxes import Limits, Sandbox


@contextmanager
def stock_browser(sandbox: Sandbox, limits: Limits) -> Iterator[Browser]:
    cell = browser_cell(sandbox, limits)
    try:
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=cell.launcher) as browser:
            yield browser
    finally:
        cell.close()


def play_stock(browser: Browser, build: Build, case: Case, every: int) -> dict[str, Any]:
    """A new context, `page.clock`, and the signals read once in `every` ticks. Gives their last values."""

    def answer(route: Route) -> None:
        path = unquote(urlsplit(route.request.url).path).lstrip("/")
        route.fulfill(
            status=200 if path in build.files else 404, body=build.files.get(path, b""), content_type=media_type(path)
        )

    readers = ",".join(f"() => ({expression})" for expression in case.watch.values())
    read = f"[{readers}].map(read => {{ try {{ return read() }} catch {{ return null }} }})"
    stops = sorted({0, case.ticks, *range(0, case.ticks, every), *(item.tick for item in case.inputs)})
    stored = [{"name": name, "value": value} for name, value in case.storage.items()]
    with browser.new_context(
        viewport={"width": build.viewport[0], "height": build.viewport[1]},
        storage_state={"cookies": [], "origins": [{"origin": ORIGIN, "localStorage": stored}]} if stored else None,  # type: ignore[arg-type]
    ) as context:
        page = context.new_page()
        page.route(f"{ORIGIN}/**", answer)
        page.add_init_script(f"{{{driver_part('random')}\ncreateRandom({case.seed}, 0).install(window);}}")
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.goto(url_of(build.entry))
        for hook, argument in case.setup:
            page.evaluate(f"argument => void {hook}(argument)", argument)
        values = []
        for start, end in pairwise(stop for stop in stops if stop <= case.ticks):
            for item in case.inputs:
                if item.tick == start:
                    _perform(page, item)
            page.clock.run_for(end * 1000 // TICKS_PER_SECOND - start * 1000 // TICKS_PER_SECOND)
            if end % every == 0 or end == case.ticks:
                values = page.evaluate(read)
    return dict(zip(case.watch, values, strict=True))


def _perform(page: Page, item: Input) -> None:
    where = item.click or item.move
    if item.down:
        page.keyboard.down(item.down)
    elif item.up:
        page.keyboard.up(item.up)
    elif isinstance(where, str):
        (page.click if item.click else page.hover)(where, force=True)
    elif where:
        (page.mouse.click if item.click else page.mouse.move)(*where)
