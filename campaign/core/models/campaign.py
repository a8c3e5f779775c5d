import secrets
from collections.abc import Collection, Mapping
from contextvars import ContextVar
from typing import Any, Self
from uuid import UUID, uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.core.games import GAMES, Game

# Set while an action runs. What it reads is what it relies on, which undo needs to know.
rows_read: ContextVar[set[UUID] | None] = ContextVar("rows_read", default=None)


class Tracked(models.Model):
    """A row that actions change and undo restores. Its table needs the TrackChanges operation."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True
        ordering = ["created_at"]

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        if (read := rows_read.get()) is not None:
            read.add(row.id)
        return row

    def revise(self, values: Mapping[str, object]) -> list[str]:
        """Save these values. Gives the names of those that differed."""
        changed = [name for name, value in values.items() if getattr(self, name) != value]
        for name in changed:
            setattr(self, name, values[name])
        self.save(update_fields=changed)
        return changed


def new_join_code() -> str:
    """Ten characters that cannot be mistaken for each other when read off a TV."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))


class Campaign(Tracked):
    name = models.CharField(max_length=80)
    system = models.CharField(max_length=40)
    date = models.DateField()
    session = models.PositiveIntegerField("play session", default=1)
    gm_notes = models.TextField("GM notes", blank=True)
    players_type_rolls = models.BooleanField("players may enter real dice", default=False)
    daily_checks_wait = models.BooleanField("daily checks wait for the player", default=False)
    house_rules = models.JSONField(default=dict, blank=True)  # rules.tables.Overrides
    join_code = models.CharField(max_length=20, unique=True, default=new_join_code)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def game(self) -> Game:
        return GAMES[self.system]

    @property
    def gm_title(self) -> str:
        """What its game calls the GM. Every sentence that names the GM takes the word from here."""
        return self.game.gm_title

    @property
    def join_path(self) -> str:
        return reverse("join", args=[self.join_code])


class CampaignRow(Tracked):
    campaign = models.ForeignKey(Campaign, models.CASCADE)

    class Meta(Tracked.Meta):
        abstract = True


class Veil(CampaignRow):
    """While it stands, players get no entry or procedure that mentions its subject."""

    subject = models.UUIDField(unique=True)

    def __str__(self) -> str:
        return f"Veil over {self.subject}"


class Procedure(CampaignRow):
    """A rule of several steps, part way through."""

    kind = models.CharField(max_length=40)
    version = models.PositiveSmallIntegerField(default=1)
    state = models.JSONField()
    subjects = ArrayField(models.UUIDField(), default=list)
    secret = models.BooleanField(default=False)
    finished = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.kind
