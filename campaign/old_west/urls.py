from django.urls import path

from campaign.characters.asking import asked_check
from campaign.characters.dialogs import dialog
from campaign.characters.urls import SHEET
from campaign.old_west import views

urlpatterns = [
    path(SHEET + "check", dialog("old_west/check_form.html", players=True)),
    path(SHEET + "treat", views.medicine, {"template": "old_west/treat_form.html"}),
    path(SHEET + "injure", dialog("old_west/injury_form.html", players=True)),
    path("points", dialog("old_west/points_form.html")),
    path("asked/<uuid:prompt_id>", asked_check),
]
