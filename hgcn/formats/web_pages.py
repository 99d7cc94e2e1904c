"""The article in a saved web page."""

from hgcn.formats.columns import Row

_NEVER_THE_ARTICLE = ["//nav", "//footer", "//*[@role='navigation']"]


def read_page(html: str) -> Row:
    """Its text, with whichever of title, date, outlet and address the page states."""
    from trafilatura import bare_extraction  # slow to import
    from trafilatura.settings import Document, Extractor

    options = Extractor(output_format="python", with_metadata=True, comments=False)
    # The thorough search would take a copyright notice for the date.
    options.date_params |= {"extensive_search": False, "original_date": True}
    whole = html if "<html" in html.lower() else f"<html><body>{html}</body></html>"
    page = bare_extraction(whole, options=options, prune_xpath=_NEVER_THE_ARTICLE)
    if isinstance(page, Document) and len(page.text or "") < options.min_extracted_size:
        # It takes a brief for a failure, and gives every scrap of the page in its place.
        options.min_extracted_size = 1
        page = bare_extraction(whole, options=options, prune_xpath=_NEVER_THE_ARTICLE)
    if not isinstance(page, Document):
        return {"text": ""}
    stated = {"title": page.title, "date": page.date, "source": page.sitename, "url": page.url}
    # A blank line keeps a paragraph from being read as the rest of a wrapped one.
    text = "\n\n".join(line for line in (page.text or "").split("\n") if line.strip())
    return {"text": text} | {field: value for field, value in stated.items() if value}
