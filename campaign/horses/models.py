from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaign.characters.models import Character
from campaign.core.models import CampaignRow
from rules.old_west import horses as rules
from rules.old_west.tables import Tables

UPKEEP = ("days_out", "bane_dice", "forage_days")


class Horse(CampaignRow):
    name = models.CharField(max_length=80)
    owner = models.ForeignKey(Character, models.CASCADE, related_name="horses")
    rider = models.OneToOneField(
        Character, models.SET_NULL, null=True, blank=True, related_name="mount"
    )
    grade = models.CharField(max_length=80, default="common")
    traits = ArrayField(models.CharField(max_length=80), default=list, blank=True)
    hardy = models.BooleanField(default=False)
    plains_raised = models.BooleanField(default=False)
    keeping = models.CharField(max_length=10, default=rules.Keeping.OWN.value)
    days_out = models.PositiveIntegerField(default=0)
    bane_dice = models.PositiveSmallIntegerField(default=0)
    forage_days = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    @property
    def keeper_id(self) -> UUID:
        """A horse goes where its rider goes, or else its owner."""
        return self.rider_id or self.owner_id

    def pass_to(self, owner: UUID) -> None:
        """A new owner who is on foot rides it."""
        is_mounted = Horse.objects.filter(rider=owner).exclude(id=self.id).exists()
        self.revise({"owner_id": owner, "rider_id": None if is_mounted else owner})

    def as_rule(self, tables: Tables) -> rules.Horse:
        return rules.Horse(
            name=self.name,
            grade=tables.horse_grades.get(self.grade),
            traits=tuple(tables.horse_traits[k] for k in self.traits if k in tables.horse_traits),
            hardy=self.hardy,
            plains_raised=self.plains_raised,
            keeping=rules.Keeping(self.keeping),
            **{name: getattr(self, name) for name in UPKEEP},
        )

    def follow(self, horse: rules.Horse) -> None:
        for name in UPKEEP:
            setattr(self, name, getattr(horse, name))
