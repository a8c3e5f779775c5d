"""Wages come in, and living, livery and hired hands fall due."""

from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property
from uuid import UUID

from django.utils import timezone

from campaign.characters.finding import everyone
from campaign.characters.models import LedgerLine
from campaign.characters.sheets import Sheet
from campaign.core.days import Days, each_day
from campaign.core.play import Play
from campaign.money import loans
from campaign.money.accounts import Account, PartyPurse, Pocket
from campaign.money.books import Books
from campaign.money.contracts import accrued, terms_of
from campaign.money.hooks import Animal, animals_of, is_jailed
from campaign.money.living import economy_of, keep_of, living_of
from campaign.money.models import Arrears, Contract, Loan, PurseLine
from rules.money import dollars
from rules.words import listed
from rules.world import upkeep

LIVING, LIVERY = "Living expenses", "Livery"


@each_day(order=55)
def keep_the_books(days: Days) -> None:
    if Bookkeeper not in days.loaded:
        days.endings.append(days.once(Bookkeeper).close)
    bookkeeper = days.once(Bookkeeper)
    bookkeeper.remind_of_loans(days)
    bookkeeper.pass_day(days)


class Bookkeeper:
    def __init__(self, play: Play) -> None:
        self.play, self.campaign = play, play.campaign
        self.purse = PartyPurse(play.campaign)
        self.economy = economy_of(play.campaign)
        self.contracts: dict[UUID | None, list[Contract]] = defaultdict(list)
        for contract in Contract.objects.filter(campaign=play.campaign):
            self.contracts[contract.character_id].append(contract)
        self.arrears = list(Arrears.objects.filter(campaign=play.campaign))
        self.paydays: dict[UUID, date] = {}
        self.animals: dict[UUID, list[Animal]] = {}
        self.books: list[Books] = []

    @cached_property
    def loans_due(self) -> dict[date | None, list[Loan]]:
        due = defaultdict(list)
        for loan in Loan.objects.filter(campaign=self.campaign, due__gte=self.campaign.date):
            due[loan.due].append(loan)
        return due

    def remind_of_loans(self, days: Days) -> None:
        for loan in self.loans_due.get(days.today, ()):
            sheets = days.once(everyone).sheets
            borrower, lender = sheets[loan.character_id], sheets[loan.lender_id]
            news = f"{borrower} is due to repay {lender} {dollars(loan.cents)}."
            loans.tell(self.play, news, lender, borrower)

    def pass_day(self, days: Days) -> None:
        if not (self.contracts or self.arrears or self.purse.row.living):
            return
        self.books = self.books or self._open(days)
        for books in self.books:
            if days.today.day == 1:
                books.rule_off()
            sheet = books.account.sheet
            if sheet is None or sheet.character.is_active:
                self._keep(days, books, sheet)

    def _open(self, days: Days) -> list[Books]:
        concerned = {*self.contracts, *(each.character_id for each in self.arrears)}
        sheets = days.once(everyone).sheets.values()
        pockets = [Pocket(sheet) for sheet in sheets if not sheet.npc or sheet.id in concerned]
        self.animals = {each.id: animals_of(each.sheet) for each in pockets}
        accounts: list[Account] = [*pockets, self.purse]
        books = {each.id: Books(self.campaign, each) for each in accounts}
        for arrears in self.arrears:
            books[arrears.character_id].arrears[arrears.name] = arrears
        return list(books.values())

    def _keep(self, days: Days, books: Books, sheet: Sheet | None) -> None:
        """Wages come in before anything is paid, and old debts go before new ones."""
        contracts = self.contracts.get(books.account.id, [])
        is_held = sheet is not None and is_jailed(sheet)
        jobs = [each for each in contracts if each.is_job]
        for job in jobs:
            job.days += not is_held
            books.earn(job.name, self._due(days, job), daily=job.per == "day")
        books.catch_up()
        if sheet and not sheet.npc and (usual := self.purse.row.living):
            living = living_of(sheet, self.economy, usual)
            has_board = is_held or any(job.board for job in jobs)
            keep = keep_of(sheet, living, self.animals[sheet.id], has_board=has_board)
            books.pay(LIVING, upkeep.living_expenses(keep), daily=True)
            books.pay(LIVERY, upkeep.livery(keep, self.economy.figures), daily=True)
        for cost in (each for each in contracts if not each.is_job):
            cost.days += 1
            books.pay(cost.name, self._due(days, cost), daily=cost.per == "day")

    def _due(self, days: Days, contract: Contract) -> int:
        days.keep(contract)
        if self.paydays.get(contract.id, date.min) < days.today:
            self.paydays[contract.id] = terms_of(contract).period(days.today)[1]
        if self.paydays[contract.id] != days.today:
            return 0
        cents, contract.days = accrued(contract, self.economy, days.today), 0
        return cents

    def close(self) -> None:
        lines = []
        for books in self.books:
            books.rule_off()
            books.save_arrears()
            lines += [books.account.line(*each) for each in books.lines]
        # A ledger is in the order of this time, and a clock may tick more slowly than a loop.
        start = timezone.now()
        for place, line in enumerate(lines):
            line.created_at = start + timedelta(microseconds=place)
        LedgerLine.objects.bulk_create([each for each in lines if isinstance(each, LedgerLine)])
        PurseLine.objects.bulk_create([each for each in lines if isinstance(each, PurseLine)])
        self._report()

    def _report(self) -> None:
        """Two lines for the whole party, however many days passed, and one for each debtor."""
        npcs = [books for books in self.books if not books.account.is_the_partys]
        party = [books for books in self.books if books.account.is_the_partys]
        for together in (party, *([npc] for npc in npcs)):
            self._sum_up("Wages come in", together, lambda books: books.earned)
            self._sum_up("Expenses are paid", together, lambda books: books.spent)
        for books in self.books:
            if books.fell_short and books.owed:
                account, what = books.account, [k for k, v in books.arrears.items() if v.cents]
                news = f"{account.title} cannot pay, and owes {dollars(books.owed)}"
                self.play.say(f"{news} ({listed(what)}).", *account.about, tone="bad")

    def _sum_up(self, news: str, every: list[Books], of: Callable[[Books], Counter[str]]) -> None:
        if sums := [(books.account, +of(books)) for books in every if of(books).total()]:
            totals = listed(f"{account} {dollars(each.total())}" for account, each in sums)
            why = " ".join(
                f"{account.title}: {listed(f'{k} {dollars(v)}' for k, v in each.items())}."
                for account, each in sums
            )
            about = [sheet for account, _ in sums for sheet in account.about]
            self.play.say(f"{news}: {totals}.", *about, why=why)
