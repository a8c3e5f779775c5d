from dataclasses import asdict

from django.db import models

from campaign.characters.models import CharacterRow
from rules.old_west import notoriety as rules

MOST_NOTORIETY = 1000  # even by overruling the campaign's own highest


class Offense(models.TextChoices):
    MINOR = "minor"
    SERIOUS = "serious"
    GRAVE = "grave"


class Name(CharacterRow):
    """What is said of a character. Each has one."""

    notoriety = models.PositiveSmallIntegerField(default=0)
    quiet_since = models.DateField()
    gained_in = models.PositiveIntegerField(default=0)
    bought_in = models.PositiveIntegerField(default=0)
    home = models.CharField(max_length=80, blank=True)  # the place that its Reach spreads from
    within_reach = models.BooleanField(default=True)
    reach_by_hand = models.BooleanField(default=False)  # The GM has overridden the map.

    class Meta(CharacterRow.Meta):
        default_related_name = "reputations"
        constraints = [models.UniqueConstraint("character", name="one_name_for_a_character")]

    def __str__(self) -> str:
        return f"Notoriety {self.notoriety}"

    def as_rule(self) -> rules.Name:
        return rules.Name(self.notoriety, self.quiet_since, self.gained_in, self.bought_in)

    def follow(self, name: rules.Name) -> None:
        for field, value in asdict(name).items():
            setattr(self, field, value)


class Bounty(CharacterRow):
    """It is deleted when it ends. The log keeps its story."""

    offense = models.CharField(max_length=10, choices=Offense)
    charge = models.CharField(max_length=400, blank=True)
    authority = models.CharField(max_length=400)
    reach = models.CharField(max_length=400, blank=True)
    cents = models.BigIntegerField()
    posted_on = models.DateField()
    clean_since = models.DateField()
    within_reach = models.BooleanField(default=True)
    reach_by_hand = models.BooleanField(default=False)  # The GM has overridden the map.
    taken = models.BooleanField(default=False)

    class Meta(CharacterRow.Meta):
        verbose_name = "Bounty"
        verbose_name_plural = "Bounties"

    def __str__(self) -> str:
        return f"Bounty posted by {self.authority}"
