"""The admin shows a campaign to its GM and to nobody else, not even the owner."""

from uuid import uuid4, uuid5

from django import forms
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from campaign.core.games import role_playing_games
from campaign.core.models import Entry, Seat
from campaign.core.signed_in import user_of


def gm_seats(request: HttpRequest) -> QuerySet[Seat]:
    """The visitor's seats as a GM, the campaign last played first."""
    newest = Entry.objects.filter(campaign=OuterRef("campaign")).order_by("-number")
    return (
        Seat.objects.filter(user=user_of(request), role=Seat.Role.GM, revoked=False)
        .select_related("campaign")
        .order_by(Subquery(newest.values("created_at")[:1]).desc())
    )


def role_playing_seats(request: HttpRequest) -> QuerySet[Seat]:
    """Of those, the ones whose campaigns have prices and NPCs."""
    return gm_seats(request).filter(campaign__system__in=role_playing_games())


class ActionForm(forms.Form):
    """A form that ends in an action. Sent twice, it acts once."""

    required_css_class = "required"

    intent = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)

    @property
    def key(self) -> str:
        """Other values from the same page, as after the Back button, are another intent."""
        return str(uuid5(self.cleaned_data["intent"] or uuid4(), repr(self.cleaned_data)))
