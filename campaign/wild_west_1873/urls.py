from django.urls import path

from campaign.characters.asking import asked_check
from campaign.characters.dialogs import dialog, row_dialog
from campaign.characters.urls import SHEET
from campaign.wild_west_1873 import views
from campaign.wild_west_1873.models import Steed

urlpatterns = [
    path("making", views.making),
    path(SHEET + "learn", dialog("wild_west_1873/learn_form.html", players=True)),
    path(SHEET + "check", dialog("wild_west_1873/check_form.html", players=True)),
    path(SHEET + "fire", dialog("wild_west_1873/fire_form.html", players=True)),
    path(SHEET + "hit", dialog("wild_west_1873/hit_form.html", players=True)),
    path(SHEET + "declare", dialog("wild_west_1873/declare_form.html", players=True)),
    path(SHEET + "horse", dialog("wild_west_1873/horse_form.html")),
    path(SHEET + "custody", views.custody),
    path("horses/<uuid:row_id>", row_dialog("wild_west_1873/horse_form.html", Steed)),
    path(
        "horses/<uuid:row_id>/train",
        row_dialog("wild_west_1873/train_form.html", Steed, players=True),
    ),
    path("asked/<uuid:prompt_id>", asked_check),
    path("rounds", dialog("wild_west_1873/rounds_form.html")),
    path("arrest", dialog("wild_west_1873/arrest_form.html")),
    path("bribe", dialog("wild_west_1873/bribe_form.html")),
]
