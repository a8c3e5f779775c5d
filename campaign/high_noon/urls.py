from django.urls import path

from campaign.characters.asking import asked_check
from campaign.characters.dialogs import dialog
from campaign.characters.urls import SHEET
from campaign.high_noon import views

urlpatterns = [
    path("making", views.make),
    path("initiative", dialog("high_noon/initiative_form.html")),
    path(SHEET + "check", dialog("high_noon/check_form.html", players=True)),
    path(SHEET + "hand", dialog("high_noon/hand_form.html")),
    path(SHEET + "spend", views.spend),
    path(SHEET + "opposed/<uuid:procedure_id>", views.lay),
    path("asked/<uuid:prompt_id>", asked_check),
    path("gear/<uuid:gear_id>", views.fit),
]
