from functools import cache
from html.parser import HTMLParser
from importlib import import_module
from urllib.parse import unquote, urlsplit


def test_a_page_typesets_shows_its_images_and_fits_a_phone(page, any_page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(any_page, wait_until="load")
    assert page.locator(".tex-error").all_inner_texts() == []
    assert page.locator(".math").count() == page.locator(".math .katex").count()
    assert page.evaluate("[...document.images].filter(i => !i.naturalWidth || !i.alt).map(i => i.src)") == []
    assert "```" not in page.locator("article").text_content()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_bad_tex_is_noticed(page):
    page.goto("notation.html")
    page.locator(".math").first.evaluate(r"e => { e.textContent = '\\(\\nosuch x\\)'; typeset(e); }")
    assert page.locator(".tex-error").count() == 1


@cache
def ids_and_links(path):
    attributes, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, pairs: attributes.extend(pairs)
    parser.feed(path.read_text(encoding="utf-8"))
    return {v for k, v in attributes if k == "id"}, {v for k, v in attributes if k in ("href", "src")}


def test_the_reference_has_every_public_name(html):
    modules = map(import_module, ["refml", "refml.datasets", "refml.plot", "refml.laws", "refml.sklearn"])
    names = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    assert names - ids_and_links(html / "reference.html")[0] == {"refml.plot.COLORS"}


def test_every_link_leads_to_a_file_and_a_place_in_it(html):
    credit = {"https://github.com/pradyunsg/furo"}  # The theme's footer.
    links = [(path, urlsplit(link)) for path in html.rglob("*.html") for link in ids_and_links(path)[1] - credit]
    assert len(links) > 1000
    for path, link in links:
        target = (path.parent / unquote(link.path)).resolve() if link.path else path
        assert not link.netloc, (path, link)
        assert target.is_file(), (path, link)
        assert not link.fragment or unquote(link.fragment) in ids_and_links(target)[0], (path, link)
