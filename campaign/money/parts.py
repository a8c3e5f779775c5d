from campaign.characters.finding import party, sheet_context, subject
from campaign.characters.models import Character, Gear, Group, LedgerLine
from campaign.characters.parts import CAST
from campaign.core.live.parts import (
    DASHBOARD,
    SCREENS,
    SHEET,
    Context,
    Glance,
    Scope,
    Screen,
    only,
    part,
)
from campaign.core.models import Campaign
from campaign.money import standing
from campaign.money.accounts import Account, Pocket
from campaign.money.hooks import credit_left, credit_owed
from campaign.money.ledgers import leaf
from campaign.money.living import economy_of, living_of
from campaign.money.models import Arrears, Contract, Loan, Lodging, Purse, PurseLine
from campaign.money.store import Store

MONEY = SCREENS["money"] = Screen("money", has_log=False)
LEDGER = SCREENS["ledger"] = Screen("ledger", has_log=False)
STORE = SCREENS["store"] = Screen("store", has_log=False)

CASH = (LedgerLine, PurseLine)
DATE = only(Campaign, "date", "house_rules")
LATEST_LINES = 5


@part(
    "money/needs.html",
    {DASHBOARD: "needs", MONEY: "needs"},
    watches=[Arrears, Contract, *CASH, DATE, only(Character, "name", "npc", "status")],
    order=70,
)
def needs(glance: Glance) -> Context:
    return {"debtors": [each for each in standing.debtors(glance) if not each.is_put_off]}


@part(
    "money/accounts.html",
    {MONEY: "accounts"},
    watches=[*CASH, Arrears, Purse, Lodging, CAST, DATE],
)
def accounts(glance: Glance) -> Context:
    purse, economy = standing.purse_of(glance), economy_of(glance.campaign)
    usual = purse.row.living
    behind = {each.account.id: each.cents for each in standing.debtors(glance)}
    sheets = [s for s in party(glance).sheets.values() if s.character.is_active or s.cents]
    pockets = [
        {
            "sheet": sheet,
            "mine": sheet.is_run_by(glance.seat),
            "credit": credit_owed(sheet),
            "behind": behind.get(sheet.id),
            "living": living_of(sheet, economy, usual) if usual else None,
        }
        for sheet in sheets
    ]
    return {
        "purse": purse,
        "leaf": leaf(purse, length=LATEST_LINES),
        "purse_behind": behind.get(None),
        "pockets": pockets,
        "total": purse.cents + sum(sheet.cents for sheet in sheets),
    }


@part("money/dues.html", {MONEY: "dues"}, watches=[Contract, Loan, Purse, CAST, DATE])
def dues(glance: Glance) -> Context:
    economy, contracts = economy_of(glance.campaign), standing.contracts(glance)
    return {
        "living": economy.livings.get(standing.purse_of(glance).row.living),
        "economy": economy,
        "jobs": [each for each in contracts if each.contract.is_job],
        "costs": [each for each in contracts if not each.contract.is_job],
        "loans": standing.loans(glance),
    }


def account_shown(glance: Glance) -> Account:
    return Pocket(subject(glance)) if glance.subject else standing.purse_of(glance)


@part("money/ledger.html", {LEDGER: "ledger"}, watches=[*CASH, CAST])
def ledger(glance: Glance) -> Context:
    account = account_shown(glance)
    mine = standing.run_by_seat(glance, account.id)
    return {"account": account, "leaf": leaf(account), "mine": mine}


@part(
    "money/cash.html",
    {SHEET: "gear"},
    watches=[LedgerLine, Arrears, Loan, Contract, only(Character, "name", "hidden")],
    scope=Scope.SUBJECT,
    order=5,
)
def cash(glance: Glance) -> Context:
    sheet = subject(glance)
    return sheet_context(glance) | {
        "leaf": leaf(Pocket(sheet), length=LATEST_LINES),
        "debtors": [each for each in standing.debtors(glance) if each.account.id == sheet.id],
        "loans": [each for each in standing.loans(glance) if each.concerns(sheet)],
    }


@part("money/counter.html", {STORE: "counter"}, watches=[*CASH, Group, CAST, DATE])
def counter(glance: Glance) -> Context:
    sheet = subject(glance)
    purse = standing.purse_of(glance)
    return {"sheet": sheet, "store": Store(sheet), "purse": purse, "credit": credit_left(sheet)}


@part(
    "money/selling.html",
    {STORE: "selling"},
    watches=[Gear, LedgerLine, Group, CAST, DATE],
    scope=Scope.SUBJECT,
)
def selling(glance: Glance) -> Context:
    return {"sheet": subject(glance), "store": Store(subject(glance))}
