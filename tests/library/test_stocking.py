from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.core import accounts, history
from campaign.core.models import Campaign, Change, Seat, User
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.library import revisions
from campaign.library.models import Npc, Price, Revision, Shelf
from campaign.library.planning import plan, plan_against
from campaign.library.stocking import stock_campaign, stock_library
from tests.core.stored import nothing_changes, state

TEA = {"name": "Test tea", "cents": 25, "unit": "pound"}


def stock(*rows, model=Price, **more):
    return stock_library(accounts.owner(), model, rows, source="list.csv", **more)


def undo(revision):
    return revisions.undo(accounts.owner(), revision)


def stock_own(gm, *rows):
    return stock_campaign(Seat.objects.get(campaign=gm.campaign), Price, rows, source="list.csv")


def teas(shelf=Price.objects):
    return sorted(shelf.filter(name__istartswith="test").values_list("cents", flat=True))


def test_the_same_rows_twice_add_nothing(db):
    assert stock(TEA).revision.text == "Prices from list.csv: 1 added."
    with nothing_changes():
        assert stock(TEA).revision is None
    assert Revision.objects.count() == 1


def test_a_plan_has_the_old_and_the_new(db):
    stock(TEA | {"origin": "printed", "category": "Food"})
    [step] = plan(Price, [TEA | {"cents": 30}]).changed
    assert step.differences == {"cents": (25, 30), "origin": ("printed", "house")}


def test_another_unit_is_another_price(db):
    stock(TEA)
    stock(TEA | {"unit": "chest", "cents": 900})
    assert teas() == [25, 900]


def test_a_row_that_could_mean_two_changes_neither(db):
    stock(TEA, TEA | {"unit": "chest", "cents": 900})
    assert str(stock({"name": "Test tea", "cents": 1}).plan) == "1 added"


ROWS = st.fixed_dictionaries(
    {"name": st.sampled_from(["Tea", "tea", "Rum"]), "cents": st.integers(0, 2)},
    optional={"unit": st.sampled_from(["", "pound"])},
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(ROWS, max_size=6))
def test_any_list_finds_all_of_its_rows_again(rows):
    blank = {"unit": "", "category": "", "system": "", "origin": "house"}
    added = plan_against(Price, rows, []).added
    stored = [blank | step.row | {"id": step.place} for step in added]
    again = plan_against(Price, rows, stored)
    assert (again.added, again.changed) == ([], [])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"name": ""}, "no name"),
        ({"name": "x" * 81}, "at most 80 characters"),
        ({"cents": -1}, "price is out of range"),
        ({"first_year": 99_999}, "first year is out of range"),
        ({"outlet": "moon"}, "one of station, town, city"),
        ({"extras": {"Speed": "\0"}}, "null character"),
    ],
)
def test_one_bad_row_stops_them_all(db, bad, cause):
    with nothing_changes(), pytest.raises(Refusal, match=f"Row 2: .*{cause}"):
        stock(TEA, TEA | bad)


def test_an_account_without_a_role_stocks_nothing(db):
    with pytest.raises(Forbidden):
        stock_library(User.objects.create(username="guest"), Price, [TEA], source="list.csv")


def test_progress_is_told_batch_by_batch(db, monkeypatch):
    monkeypatch.setattr("campaign.library.stocking.ROWS_AT_ONCE", 2)
    told = []
    stock(*({"name": f"Test {n}"} for n in range(3)), progress=lambda *now: told.append(now))
    assert told == [(2, 3), (3, 3)]


def test_an_import_is_undone_and_redone_exactly(db):
    thug = {"name": "Thug", "system": "old-west", "skills": {"brawl": 1}, "gear": ["Club"]}
    stock(thug, thug | {"name": "Boss"}, model=Npc)
    before = state()
    rows = [thug | {"wounds": 6}, thug | {"name": "Boss", "gear": []}, thug | {"name": "Spy"}]
    revision = stock(*rows, model=Npc).revision
    after = state()
    undone = undo(revision)
    assert state() == before
    assert undo(undone).text == "Redone: NPCs from list.csv: 1 added, 2 changed."
    assert state() == after


def test_an_undo_names_the_later_change_in_its_way(db):
    first = stock(TEA).revision
    second = stock(TEA | {"cents": 30}).revision
    with pytest.raises(Conflict, match=r"1 changed”\. Undo that first"):
        undo(first)
    undo(second)
    undo(first)
    assert teas() == []
    with pytest.raises(Conflict, match="already undone"):
        undo(first)


def test_a_campaigns_import_lies_on_top_and_is_one_secret_action(gm):
    stock(TEA)
    before, rows = state(), [TEA | {"cents": 40}, {"name": "Test rum", "cents": 100}]
    entry = stock_own(gm, *rows).entry
    assert (entry.text, entry.public_text) == ("Prices from list.csv: 1 added, 1 changed.", "")
    assert teas(Price.objects.of(Campaign.objects.get())) == [40, 100]
    assert teas(Price.objects.shared()) == [25]
    assert stock_own(gm, *rows).entry is None
    gm.do("undo")
    assert state() == before


def test_an_entry_may_have_more_changes_than_a_query_has_parameters(gm):
    entry = stock_own(gm, TEA).entry
    changes = [Change(row=uuid4(), after={}, subjects=[]) for _ in range(66_000)]
    assert history.in_the_way(entry, changes) is None


@pytest.mark.parametrize("take_away", [Shelf.delete, lambda rows: rows.update(name="Test chai")])
def test_an_undo_does_not_double_a_row_that_was_entered_again(db, take_away):
    stock(TEA)
    with revisions.revising(accounts.owner()) as gone:
        take_away(Price.objects.filter(name="Test tea"))
    again = stock({**TEA, "name": "TEST tea", "cents": 30}).revision
    with pytest.raises(Conflict, match="“TEST tea” has been entered again"):
        undo(gone)
    assert Price.objects.get(name__iexact="test tea").cents == 30
    undo(again)
    undo(gone)
    assert Price.objects.get(name__iexact="test tea").cents == 25


def test_a_row_comes_back_beside_the_twin_that_it_always_had(db):
    stock(TEA, {**TEA, "cents": 30})
    with revisions.revising(accounts.owner()) as gone:
        Price.objects.filter(name="Test tea", cents=25).delete()
    undo(gone)
    assert Price.objects.filter(name="Test tea").count() == 2
