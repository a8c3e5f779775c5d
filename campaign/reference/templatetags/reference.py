"""What an article writes in place of a number, and how a table is laid out."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.core.admin.rules.listing import ListedCell, ListedRow, Listing, shown
from campaign.reference import links
from campaign.reference.shelf import Article, Shelf
from rules.money import dollars
from rules.words import counted

register = template.Library()

MOST_COLUMNS = 6
LONGEST_CELL = 44


@register.simple_tag(takes_context=True)
def figure(context: Context, address: str, one: str = "", many: str = "") -> SafeString:
    """A live cell, as "table.row" or "table.row.column". `one` is its unit, or "$" or "¢"."""
    shelf: Shelf = context["shelf"]
    table, key, column = [*address.split("."), "value"][:3]
    listed = shelf.table(table).rows[key]
    value = listed.row.cells[column]
    if one in ("$", "¢"):
        text = dollars(value * 100 if one == "$" else value)
    else:
        text = counted(value, one, many) if one else shown(value)
    if listed.is_struck:
        text += " (struck out)"
    is_house = listed.row.is_house(column)
    return format_html(
        '<a class="figure{}" href="{}" title="{}">{}</a>',
        " house" if is_house else "",
        links.to_row(shelf.campaign, table, key),
        "A house value" if is_house else "Printed",
        text,
    )


@register.simple_tag(takes_context=True)
def dice(context: Context, address: str, kind: str) -> SafeString:
    return figure(context, address, f"{kind} Die", f"{kind} Dice")


@register.simple_tag(takes_context=True)
def see(context: Context, slug: str, text: str) -> SafeString:
    return format_html(
        '<a href="{}">{}</a>', links.to_article(context["shelf"].campaign, slug), text
    )


@register.inclusion_tag("reference/see_tables.html", takes_context=True)
def see_tables(context: Context, *names: str) -> dict[str, object]:
    shelf: Shelf = context["shelf"]
    tables = [shelf.tables[name].table for name in names if name in shelf.tables]
    return {"campaign": shelf.campaign, "tables": tables}


@register.filter
def excerpt(article: Article, words: list[str]) -> str:
    return article.excerpt(words)


@register.filter
def fits_a_grid(listing: Listing) -> bool:
    """Any other is drawn as a card for each row."""
    cells = (cell for row in listing.listed_rows for cell in row.cells)
    is_narrow = len(listing.table.columns) <= MOST_COLUMNS
    return is_narrow and all(len(cell.text) <= LONGEST_CELL for cell in cells)


@register.filter
def by_column(listed: ListedRow) -> list[tuple[str, ListedCell]]:
    return [(name, listed.cell(name)) for name in listed.table.columns if name != "name"]


@register.filter
def worth_showing(listed: ListedRow) -> list[tuple[str, ListedCell]]:
    """A card leaves out the cells that say nothing."""
    cells = listed.row.cells
    return [(name, cell) for name, cell in by_column(listed) if cells[name] or cell.was is not None]


@register.filter
def is_long(cell: ListedCell) -> bool:
    return len(cell.text) > LONGEST_CELL // 2
