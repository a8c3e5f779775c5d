from django.urls import include, path

from campaign.characters.dialogs import dialog
from campaign.characters.urls import SHEET
from campaign.core.days import MOST_DAYS_AT_ONCE
from campaign.core.seating import IN_EVERY_GAME
from campaign.deleting import views as deleting
from campaign.exporting import views as exporting
from campaign.screens import views

DICE_FORMS = ["{folder}/dice_form.html", "dice/form.html"]
DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100")

in_every_game = [
    path("", views.own_page, name="campaign"),
    path("table", views.table, name="table"),
    path("code", views.join_code, name="join-code"),
    path("find", views.palette, name="palette"),
    path("seats", dialog("screens/seats_dialog.html")),
    path("settings", dialog("screens/settings_form.html")),
    path("export", exporting.export, name="export-campaign"),
    path("deletion", deleting.confirm),
    path("delete", deleting.delete, name="delete-campaign"),
    path("log-line", dialog("screens/line_form.html")),
    path("invitation", views.invitation),
]

urlpatterns = [
    path("", include(in_every_game), IN_EVERY_GAME),
    path(SHEET, views.sheet, name="sheet"),
    path("lobby", views.lobby, name="lobby"),
    path("days", dialog("screens/days_form.html", most_days=MOST_DAYS_AT_ONCE)),
    path("dice", dialog(DICE_FORMS, players=True, dice=DICE)),
    path("notes", dialog("screens/notes_form.html")),
]
