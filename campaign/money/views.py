from http import HTTPStatus
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.finding import own_row, own_sheet, run_by
from campaign.core.live.pages import live_page
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.core.refusals import Forbidden, Missing
from campaign.core.seating import View, require_gm, seated
from campaign.library.listing import categories_of, typed_in
from campaign.money import standing
from campaign.money.accounts import PARTY, PartyPurse
from campaign.money.hooks import credit_left
from campaign.money.ledgers import leaf
from campaign.money.living import economy_of, living_of
from campaign.money.models import Loan
from campaign.money.parts import LEDGER, MONEY, STORE, account_shown
from campaign.money.store import Store, matching

WARES_A_PAGE = 40


@require_safe
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    return live_page(request, MONEY, Glance(seat.campaign, seat), "money/page.html")


@require_safe
@seated
def ledger(request: HttpRequest, seat: Seat, character_id: UUID | None = None) -> HttpResponse:
    """The first page is live. Older ones do not change."""
    glance = Glance(seat.campaign, seat, character_id)
    account, asked = account_shown(glance), request.GET.get("page", "")
    number = int(asked) if asked.isdecimal() and len(asked) < 7 else 1
    older = leaf(account, number) if number > 1 else None
    context = {"account": account, "older": older, "here": "money"}
    return live_page(request, LEDGER, glance, "money/ledger_page.html", **context)


@require_safe
@seated
def store(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    glance, shop = Glance(seat.campaign, seat, character_id), Store(own_sheet(seat, character_id))
    return live_page(
        request,
        STORE,
        glance,
        "money/store.html",
        here="money",
        shoppers=[each for each in run_by(glance) if each.character.is_active],
        categories=categories_of(seat.campaign),
        **_shelves(request, shop),
    )


@require_safe
@seated
def shelves(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    shop = Store(own_sheet(seat, character_id))
    if request.GET.get("edition") == shop.edition:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "money/shelves.html", {"seat": seat, **_shelves(request, shop)})


def _shelves(request: HttpRequest, shop: Store) -> dict[str, object]:
    """A search also finds what is not sold here, and says why not."""
    query, category = typed_in(request.GET, "q"), typed_in(request.GET, "category")
    prices = matching(shop.catalogue, query.split()) if query else shop.stock
    prices = prices.filter(category=category) if category else prices
    found = Paginator(prices.order_by("category", "name", "id"), WARES_A_PAGE)
    shown = found.get_page(request.GET.get("page"))
    wares = [shop.ware(price) for price in shown]
    return {"sheet": shop.sheet, "store": shop, "query": query, "shown": shown, "wares": wares}


@require_safe
@seated
def buying(
    request: HttpRequest, seat: Seat, character_id: UUID, price_id: UUID | None = None
) -> HttpResponse:
    """Without a price, the form is for a thing that is not listed."""
    shop = Store(own_sheet(seat, character_id))
    return draw(
        request,
        seat,
        "money/buy_form.html",
        sheet=shop.sheet,
        store=shop,
        ware=shop.ware(shop.find(price_id)) if price_id else None,
        name=typed_in(request.GET, "q")[:80],
        purse=PartyPurse(seat.campaign),
        credit=credit_left(shop.sheet),
    )


@require_safe
@seated
def selling(request: HttpRequest, seat: Seat, character_id: UUID, thing_id: UUID) -> HttpResponse:
    shop = Store(own_sheet(seat, character_id))
    context = {"sheet": shop.sheet, "store": shop, "thing": shop.belonging(thing_id)}
    return draw(request, seat, "money/sell_form.html", **context)


@require_safe
@seated
def repaying(request: HttpRequest, seat: Seat, loan_id: UUID) -> HttpResponse:
    if (loan := standing.loans_seen_by(seat).filter(id=loan_id).first()) is None:
        raise Missing("There is no such loan in this campaign.")
    sheet, _ = own_row(seat, Loan, loan_id)
    return draw(request, seat, "money/repay_form.html", sheet=sheet, loan=loan)


def form(template: str, *, players: bool = True) -> View:
    """For the character in the path, or else for the party's purse."""

    @require_safe
    @seated
    def view(request: HttpRequest, seat: Seat, character_id: UUID | None = None) -> HttpResponse:
        if not players:
            require_gm(seat)
        if not (seat.is_gm or seat.is_player):
            raise Forbidden(f"Only the {seat.gm_title} and the players handle money.")
        sheet = own_sheet(seat, character_id) if character_id else None
        purse, economy = PartyPurse(seat.campaign), economy_of(seat.campaign)
        usual = purse.row.living or "modest"
        return draw(
            request,
            seat,
            template,
            sheet=sheet,
            purse=purse,
            holder=sheet.id if sheet else PARTY,
            economy=economy,
            living=living_of(sheet, economy, usual).key if sheet else usual,
        )

    return view
