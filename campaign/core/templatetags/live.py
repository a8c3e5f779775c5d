"""Tags for drawing live parts and for wiring buttons and forms to actions."""

import html
import re
from itertools import cycle
from uuid import UUID

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe
from pydantic_core import to_json

from campaign.core.live import parts
from campaign.core.live.drawing import LEAVES_GAPS, gap
from campaign.core.markup import as_html
from campaign.core.models import Campaign, Seat
from campaign.core.notes import version_of

register = template.Library()
register.filter("version", version_of)


@register.simple_tag(takes_context=True)
def slot(context: Context, address: str, subject: UUID | None = None) -> SafeString:
    """Draw the parts that apps have put in a place such as "dashboard.needs"."""
    address = f"{address} {subject}" if subject else address
    if context.get(LEAVES_GAPS):
        return gap(address)
    return mark_safe(parts.slot(context["glance"], address))


@register.simple_tag
def do(action: str, given: dict[str, object] | None = None, /, **params: object) -> SafeString:
    """Attributes that make a button or a form do an action. A form adds its fields to `params`."""
    return format_html('data-action="{}" data-with="{}"', action, json(given or params))


@register.simple_tag(takes_context=True)
def opens(context: Context, path: str, /, *ids: object, **query: object) -> SafeString:
    """Attributes that make a button open a dialog, at a path under the campaign's own."""
    url = f"/c/{context['seat'].campaign_id}/{path.format(*ids)}"
    if query:
        url += "?" + urlencode({name: str(value) for name, value in query.items()})
    return format_html('data-dialog="{}"', url)


@register.filter
def markdown(text: str, top_heading: int = 2) -> SafeString:
    """Put it in an element of class "prose"."""
    return as_html(text, top_heading=top_heading)


@register.filter
def marked(text: str, words: list[str]) -> SafeString:
    """The text, with the words that were searched for picked out."""
    pieces = re.split(f"(?i)({'|'.join(map(re.escape, words))})", text) if words else [text]
    forms = cycle(["{}", "<mark>{}</mark>"])
    return mark_safe("".join(map(str.format, forms, map(html.escape, pieces))))


@register.filter
def naming_gm(words: str, seat: Seat) -> str:
    """For a template's own words inside a tag, where "{gm}" stands for the GM's title."""
    return words.format(gm=seat.gm_title)


@register.filter
def stylesheet(campaign: Campaign) -> str:
    return f"css/{campaign.game.folder}.css"


@register.filter
def json(value: object) -> str:
    return to_json(value).decode()
