from itertools import pairwise
from random import Random

import pytest
from django.template.loader import render_to_string

from campaign.carson_city import chart
from campaign.carson_city.changes import changes_between
from campaign.carson_city.result import Result
from rules.carson_city import bots, play
from rules.carson_city.position import Points
from rules.carson_city.setup import set_up
from rules.dice.roller import Roller
from tests.rules.carson_city.town import NAMES, TABLES


def ended(*points):
    """A finished game in which each player scored so, and they passed in that order."""
    position, _ = set_up(NAMES[: len(points)], TABLES, Roller(Random(1)))
    position.round, position.todo = 4, []
    position.order, position.passed = [], list(range(len(points)))
    for player, theirs in zip(position.players, points, strict=True):
        player.points = tuple(Points(*each) for each in theirs)
    return Result(position, TABLES, replay="/replay")


def test_points_are_told_by_source_and_round():
    bought = [(1, "points_1", 3), (3, "points_3", 2), (3, "points_4", 1)]
    result = ended([], [*bought, (4, "excess", 2), (4, "land", 6), (4, "savings", 1)])
    ben = result.tallies[0]
    assert ben.sources == [
        ("Points bought", [3, 0, 3, 0], 6),
        ("Cash over the limit", [0, 0, 0, 2], 2),
    ]
    assert (ben.for_land, ben.for_cash) == (6, 1)
    assert result.margin == "15 points, 15 ahead of Ada"
    assert result.chart.lines[0].scores == [0, 3, 3, 6, 8, 14, 15]


def test_a_tie_says_what_broke_it():
    result = ended([(1, "excess", 1)], [(2, "excess", 1)])
    assert result.margin == "1 point, level with Ben but earlier in turn order"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_tallies_and_the_chart_add_up_to_the_scores(players):
    random = Random(players)
    position, _ = set_up(NAMES[:players], TABLES, Roller(random))
    while not position.is_over:
        move = bots.choose("random", position, TABLES, random)
        position, _ = play.play(position, TABLES, move, Roller(random))
    result = Result(position, TABLES, replay="/replay")
    for tally, line in zip(result.tallies, result.chart.lines, strict=True):
        earlier = sum(sum(by_round) for _, by_round, _ in tally.sources)
        assert earlier + tally.for_land + tally.for_cash == tally.player.score == line.scores[-1]
        assert tally.for_land == 2 * len(tally.settled)
        assert tally.for_cash == tally.player.cash // 6


@pytest.mark.parametrize("score", [0, 1, 7, 60, 61, 999])
def test_level_players_stay_on_the_chart_with_their_labels_apart(score):
    result = ended(*[[(4, "land", score)]] * 5)
    lines = result.chart.lines
    heights = [y for line in lines for y in (line.label_y, *(y for _, y in line.points))]
    assert chart.TOP <= min(heights) <= max(heights) <= chart.BOTTOM
    assert all(b.label_y - a.label_y >= chart.LABEL_HEIGHT for a, b in pairwise(lines))
    assert len({line.points[-1] for line in lines}) == 5
    assert "Ada wins" in render_to_string("carson_city/replay/result.html", {"result": result})


def test_changes_name_only_those_who_gained_or_lost():
    before = ended([], [], []).position
    after = before.copy()
    after.players[0].cash -= 4
    after.players[0].points = (Points(1, "points_1", 2),)
    after.players[2].cowboys += 1
    changed = {each.player.name: each.changes for each in changes_between(before, after)}
    assert changed == {"Ada": [("+2 points", True), ("−$4", False)], "Cy": [("+1 cowboy", True)]}
