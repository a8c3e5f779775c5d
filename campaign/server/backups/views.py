"""The owner's page of backups."""

import logging

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaign.core import accounts, downloads
from campaign.core.bodies import body_of
from campaign.core.params import read_query
from campaign.core.refusals import Missing
from campaign.core.signed_in import only_for
from campaign.server import schema
from campaign.server.backups import archive, automatic, pruning, restoring, trust, uploads
from campaign.server.folder import DataFolder

logger = logging.getLogger(__name__)

# A backup holds every GM's secrets, and a restore replaces everyone's campaigns.
for_the_owner = only_for(accounts.is_owner, "Only the owner of this server can see its backups.")


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_owner
def backups(request: HttpRequest) -> HttpResponse:
    folder = DataFolder.current()
    if request.method == "POST":
        with schema.locked():
            automatic.take(folder, automatic.Reason.BY_HAND)
        messages.success(request, "Backed up. Download it to keep a copy off this machine.")
        return redirect("backups")
    context = {
        "backups": automatic.kept(folder),
        "folder": folder.backups,
        "days": pruning.ALL_KEPT_FOR.days,
        "dailies": automatic.DAILY_KEPT,
        "months": pruning.MONTHS_KEPT,
        "others": pruning.OTHERS_KEPT,
    }
    return render(request, "server/backups.html", context)


@require_GET
@for_the_owner
def download(request: HttpRequest, name: str) -> StreamingHttpResponse:
    kept = _find(name)
    return downloads.download(
        kept.path.open("rb"), f"tallybook_{kept.path.name}", "application/zip"
    )


@require_POST
@for_the_owner
def upload(request: HttpRequest) -> HttpResponse:
    piece = read_query(uploads.Piece, request.GET.dict())
    whole = uploads.receive(DataFolder.current(), piece, body_of(request))
    return JsonResponse({"next": whole and reverse("restore-backup", args=[whole.stem])})


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_owner
def restore(request: HttpRequest, name: str) -> HttpResponse:
    kept, is_sent = _find(name), request.method == "POST"
    with archive.opened(kept.path, called="That backup") as backup:
        needs_a_code = trust.needs_a_code(kept, backup)
        if is_sent and (not needs_a_code or trust.is_code_for(kept, request.POST.get("code", ""))):
            return _restore(request, backup)
    if needs_a_code:
        logger.warning("The code to restore %s is %s", kept.path.name, trust.code_for(kept))
    context = {
        "kept": kept,
        "made": backup.manifest.made,
        "needs_a_code": needs_a_code,
        "is_refused": is_sent,
    }
    return render(request, "server/restore.html", context, status=403 if is_sent else 200)


def _restore(request: HttpRequest, backup: archive.Backup) -> HttpResponse:
    restoring.restore(DataFolder.current(), backup)
    login(request, accounts.owner())  # The backup's owner may be another account.
    messages.success(
        request, "Restored. To take that back, restore the newest “Before a restore” below."
    )
    return redirect("backups")


def _find(name: str) -> automatic.Kept:
    for kept in automatic.kept(DataFolder.current()):
        if kept.path.stem == name:
            return kept
    raise Missing("There is no such backup. It may have been pruned.")
