"""One short price list, as people save and lay it out."""

import datetime
import json

import pytest

from campaign.core.refusals import Refusal
from tests.importing.files import ods, prices, problems, result, xlsx

WANTED = [("Café beans", 25), ("Mule", 2000)]
CSV = "Item,Price\nCafé beans,25¢\nMule,$20\n"
CELLS = [["Item", "Price"], ["Café beans", 0.25], ["Mule", 20]]
RECORDS = [{"name": "Café beans", "price": 0.25}, {"name": "Mule", "price": 20}]

SAME = {
    **{code: CSV.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")},
    **{code: CSV.encode(code) for code in ("cp1252", "mac_roman", "cp850", "cp437")},
    "garbled by a spreadsheet": CSV.encode().decode("cp1252"),
    "Mac line ends": CSV.replace("\n", "\r"),
    **{f"parted by {mark!r}": CSV.replace(",", mark) for mark in (";", "\t", "|", " , ", "    ")},
    "declared separator": "sep=^\n" + CSV.replace(",", "^"),
    "decimal commas": "Artikel;Preis\nCafé beans;0,25\nMule;20,00",
    "line break in quotes": CSV.replace("Café beans", '"Café\nbeans"'),
    "titles": "Smith, Jones & Co.\nCurrency,USD\nPrice list,\n\n" + CSV,
    "total and footnote": CSV + "Total,$20.25\n\n* Prices as of May\n",
    "repeated header": CSV.replace("Mule", "Item,Price\nMule"),
    "units below the header": "Item,Price\n,(cents)\nCafé beans,25\nMule,2000",
    "in cents": "Item,Price (cents)\nCafé beans,25\nMule,2000",
    "dollars and cents": "Item,Dollars,Cents\nCafé beans,,25\nMule,20,00",
    "dollars and cents under one label": "Item,Price,\n,$,¢\nCafé beans,0,25\nMule,20,0",
    "numbered items": "Item,Description,Qty,Cost\n1,Café beans,3,.25\n2,Mule,1,20",
    "a column of coins": "Item,Price,Currency\nCafé beans,25,cents\nMule,20,USD",
    "coins for a unit": "Item,Price,Unit\nCafé beans,25,cents\nMule,20,dollars",
    "lined up with tabs": "Item\tPrice\nCafé beans\t25¢\nMule\t\t$20",
    "json in cents": '{"unit": "cents", "prices": {"Café beans": 25, "Mule": 2000}}',
    "no header": "Café beans,25¢\nMule,$20",
    "unknown labels": "Vare,Pris\nCafé beans,0.25\nMule,20",
    "side by side": "Item,Price,Item,Price\nCafé beans,25¢,Mule,$20",
    "side by side, uneven": "Item,Price,,,\nCafé beans,25¢,,Item,Cost\n,,,Mule,$20",
    "on its side": "Item,Café beans,Mule\nPrice,25¢,$20",
    "typed": "- Café beans: 25¢\n- Mule - $20",
    "dot leaders": "Café beans ..... two bits\nMule .......... $20",
    "markdown": "# Store\n\nItem | Cost\n-|-:\n**Café beans** | `25¢`\n[Mule](m.md) | \\$20",
    "json": json.dumps(RECORDS),
    "json wrapped": json.dumps({"version": 2, "meta": {"name": "x"}, "data": {"items": RECORDS}}),
    "json a line each": "\n".join(map(json.dumps, RECORDS)),
    "json keyed by name": '{"Café beans": {"cost": "25¢"}, "Mule": {"cost": 20}}',
    "json of pairs": '// ours\n{"Café beans": 0.25, "Mule": "$20",}',
    "json of rows": json.dumps(CELLS),
    "json of columns": '{"name": ["Café beans", "Mule"], "priceCents": [25, 2000]}',
    "json with two spellings": '[{"name": "Café beans", "price": 0.25},{"item":"Mule","cost":20}]',
    "json with an amount": json.dumps(
        [{"name": name, "price": {"amount": cents / 100}} for name, cents in WANTED]
    ),
    "xlsx": xlsx(Sheet1=[[], ["", "Our store"], *(["", *row] for row in CELLS)]),
    "xlsx with a cover": xlsx(About=[["Made by", "Sam"], ["Version", 2]], Goods=CELLS),
    "ods": ods(*CELLS),
}


@pytest.mark.parametrize("form", SAME)
def test_the_list_is_the_same_however_it_is_saved(form):
    assert prices(SAME[form]) == WANTED
    assert {level for level, _ in problems(SAME[form])} <= {"assumed", "warning"}


@pytest.mark.parametrize(
    "data",
    [
        "Item,Price\nGUNS,\nColt,$17\nFOOD,\nBeans,5¢",
        "Item,Price\nGuns:\nColt,$17\n\n-- Food --\nBeans,5¢",
        "Item,Price\nGuns\nColt,$17\nFood\nBeans,5¢",
        "Guns\nColt,$17\n\nFood\nBeans,5¢",
        "Category,Item,Price\nGuns,,\n,Colt,$17\nFood,,\n,Beans,5¢",
        "Store\n\nGuns\nItem,Price\nColt,$17\n\nFood\nCost,Name\n5¢,Beans",
        "Guns,,,Food,\nItem,Price,,Item,Price\nColt,$17,,Beans,5¢",
        "# Store\n## Guns\nGood ones.\n|Gun|Cost|\n|-|-|\n|Colt|$17|\n"
        "## Food\n|A|Cost|\n|-|-|\n|Beans|5¢|",
        '{"Guns": [{"name": "Colt", "price": 17}], "Food": [{"name": "Beans", "price": 0.05}]}',
        '{"Guns": {"Colt": 17}, "Food": {"Beans": "5¢"}}',
        '[{"name": "Guns", "items": {"Colt": 17}}, {"category": "Food", "items": {"Beans": 0.05}}]',
        xlsx(Guns=[CELLS[0], ["Colt", 17]], Food=[["Our store"], CELLS[0], ["Beans", 0.05]]),
    ],
    ids=range(12),
)
def test_sections_titles_and_sheets_become_categories(data):
    found = [(name, cents, group.title()) for name, cents, group in prices(data, "category")]
    assert found == [("Colt", 1700, "Guns"), ("Beans", 5, "Food")]


def test_a_name_alone_is_a_thing_without_a_price_until_the_person_says_otherwise():
    data = "Item,Price\nColt,$17\nDeed,\nBeans,5¢"
    assert prices(data) == [("Colt", 1700), ("Deed", None), ("Beans", 5)]
    assert problems(data) == [("assumed", "alone-1-3")]
    assert prices(data, "category", alone_1_3="section")[1] == ("Beans", 5, "Deed")


def test_a_footnote_goes_to_the_rows_that_it_marks():
    data = "|Item|Cost|Availability|\n|-|-|-|\n|Colt**|$17|after 1872|\n\n**With its belt"
    assert prices(data, "notes", "availability", "first_year") == [
        ("Colt", 1700, "With its belt", "after 1872", 1873)
    ]


def test_two_columns_of_prices_are_asked_about_and_the_other_is_kept():
    data = "Item,Price 1870,Price 1880\nColt,17,12"
    assert (prices(data), problems(data)) == ([], [("question", "price-1")])
    assert prices(data, "extras", price_1="3") == [("Colt", 1200, {"Price 1870": "17"})]


def test_a_correction_overrules_a_label():
    data = "Item,Price,Local\nColt,17,1900"
    assert prices(data, columns={"local": "cents", "2": "ignore"}) == [("Colt", 1900)]
    with pytest.raises(Refusal, match="no column “Cost”"):
        prices(data, columns={"Cost": "price"})


def test_stray_quotes_and_commas_swallow_nothing():
    data = (
        'Item,Price,Unit\n"Big" rifle,$30,lb\nRope,1,"\nAxe,2,"\n"Wagon,$1,000,each\nOx,1,25,each'
    )
    assert prices(data, "unit") == [
        ('"Big" rifle', 3000, "lb"),
        ("Rope", 100, "lb"),
        ("Axe", 200, "lb"),
        ('"Wagon', 100_000, "each"),
    ]
    assert problems(data) == [("question", "one-price"), ("warning", 5)]
    assert prices(data, "unit", one_price="yes")[-1] == ("Ox", 125, "each")
    assert problems(data, one_price="no") == [("warning", 5), ("warning", 6), ("refused", 6)]


def test_a_repeat_counts_once_and_a_namesake_is_kept():
    data = "Item,Price\nHorse,$20\nHorse,$20\nHorse,$50"
    assert prices(data) == [("Horse", 2000), ("Horse", 5000)]
    assert problems(data) == [("warning", 3), ("warning", 4)]


def test_what_a_spreadsheet_did_to_a_cell_is_seen():
    def fill(book, sheet):
        sheet.write(1, 1, 25, book.add_format({"num_format": '0"¢"'}))
        sheet.write(2, 1, 1234.5, book.add_format({"num_format": "$#,##0.00"}))
        sheet.write_formula(3, 1, "=1.1*3", None, 1.1 * 3)
        sheet.write(4, 1, datetime.date(2024, 2, 5), book.add_format({"num_format": "d-mmm"}))
        sheet.write_formula(5, 1, "=1/0", None, "#DIV/0!")
        sheet.write_formula(6, 1, "=B2*2")
        sheet.merge_range(1, 2, 3, 2, "Tack")

    data = xlsx(fill, Sheet1=[["Item", "Price", "Group"], *"ABCDEF"])
    assert prices(data, "category") == [
        ("A", 25, "Tack"),
        ("B", 123450, "Tack"),
        ("C", 330, "Tack"),
    ]
    assert problems(data) == [("refused", 5), ("refused", 6), ("refused", 7)]


def test_a_hidden_sheet_is_left_out_until_it_is_asked_for():
    data = xlsx(lambda _, sheet: sheet.hide(), Now=CELLS, Old=[CELLS[0], ["Ox", 9]])
    assert (prices(data), problems(data)) == (WANTED, [("assumed", "table-2")])
    assert prices(data, table_2="read") == [*WANTED, ("Ox", 900)]


def test_what_is_not_a_row_is_named():
    notices = result(SAME["total and footnote"])["notices"]
    assert [(each["row"], each["message"]) for each in notices] == [
        (4, "Not a row: “Total, $20.25”."),
        (6, "Not a row: “* Prices as of May”."),
    ]


@pytest.mark.parametrize(
    ("data", "wanted"),
    [
        ("Item,Price,Notes\nWagon,$1,000", [("Wagon", 100_000)]),
        ("Dime novel,10¢\nQuarter horse,$90", [("Dime novel", 10), ("Quarter horse", 9000)]),
        ("Item,Price,Type\nTNT,,\nAxe,2,Tool", [("TNT", None), ("Axe", 200)]),
        ("Item,Price\nAxe,2\nDeed\nItem,Price\nOx,9", [("Axe", 200), ("Deed", None), ("Ox", 900)]),
        ('{"Axe": {"price": 2}, "Deed": {"weight": 1}}', [("Axe", 200), ("Deed", None)]),
    ],
)
def test_a_thing_is_not_taken_for_something_else(data, wanted):
    assert prices(data) == wanted


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ("Item,Price,Unit\nRope,1,25", ("warning", 2)),
        ("Item,Price ($000)\nRanch,2", ("question", "scale")),
        ("Item,Price,Currency\nAxe,2,EUR", ("question", "currency")),
        ("Prices in £\nItem,Price\nAxe,2", ("question", "currency")),
        ("Item,1870,1880\nAxe,2,3", ("question", "price-1")),
    ],
)
def test_a_doubt_about_the_figures_is_spoken(data, problem):
    assert problems(data) == [problem]


@pytest.mark.parametrize("word", ["map", "library", "world", "carson-city"])
def test_a_system_that_is_no_role_playing_game_is_only_a_detail(word):
    data = f"Item,Price,System\nAxe,2,{word}\nOx,9,high-noon"
    assert prices(data, "system", "extras") == [
        ("Axe", 200, None, {"System": word}),
        ("Ox", 900, "high-noon", None),
    ]


def test_a_merged_cell_of_an_ods_file_counts_in_each_of_its_rows():
    tack = (
        '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
        "<text:p>Tack</text:p></table:table-cell>"
    )
    data = ods(
        ["Item", "Price", "Category"],
        ["Saddle", 30, tack],
        ["Bridle", 4, "<table:covered-table-cell/>"],
    )
    assert prices(data, "category") == [("Saddle", 3000, "Tack"), ("Bridle", 400, "Tack")]
