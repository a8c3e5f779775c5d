from django.urls import path

from campaign.characters.asking import asked_check
from campaign.characters.dialogs import dialog
from campaign.characters.urls import SHEET
from campaign.west_that_wasnt import views

urlpatterns = [
    path("making", views.make),
    path("posse", dialog("west_that_wasnt/posse_form.html")),
    path("award", dialog("west_that_wasnt/award_form.html")),
    path("conflict", dialog("west_that_wasnt/conflict_form.html")),
    path("asked/<uuid:prompt_id>", asked_check),
    path(SHEET + "check", dialog("west_that_wasnt/check_form.html", players=True)),
    path(SHEET + "damage", dialog("west_that_wasnt/damage_form.html", players=True)),
    path(SHEET + "features", dialog("west_that_wasnt/features_form.html")),
    path(SHEET + "spend", views.spend),
]
