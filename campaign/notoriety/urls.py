from django.urls import path

from campaign.characters.dialogs import dialog, row_dialog
from campaign.characters.urls import SHEET
from campaign.notoriety import views
from campaign.notoriety.models import MOST_NOTORIETY, Bounty

BOUNTY = "bounties/<uuid:row_id>"

urlpatterns = [
    path(SHEET + "notoriety", dialog("notoriety/name_form.html", most=MOST_NOTORIETY)),
    path(SHEET + "bounty", dialog("notoriety/post_form.html")),
    path(BOUNTY, row_dialog("notoriety/bounty_form.html", Bounty)),
    path(BOUNTY + "/hunt", row_dialog("notoriety/hunt_form.html", Bounty)),
    path(BOUNTY + "/bargain", row_dialog("notoriety/bargain_form.html", Bounty)),
    path("bounties/<uuid:bounty_id>/poster", views.poster, name="poster"),
]
