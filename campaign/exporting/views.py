from tempfile import TemporaryFile

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaign.core.accounts import can_run_campaigns
from campaign.core.downloads import download
from campaign.core.models import Campaign, Seat
from campaign.core.refusals import Refusal, TooLarge
from campaign.core.seating import require_gm, seated
from campaign.core.signed_in import only_for, user_of
from campaign.exporting import layout, restoring, writing
from campaign.exporting.reading import Export

MOST_MB = 20
UPLOAD = {
    "most_mb": MOST_MB,
    "most_bytes": MOST_MB * 2**20,
    "too_large": f"That file is over {MOST_MB} MB. The host can restore it by command.",
}


@require_safe
@seated
def export(request: HttpRequest, seat: Seat) -> StreamingHttpResponse:
    require_gm(seat)
    file = TemporaryFile()  # noqa: SIM115
    writing.write(seat.campaign_id, file)
    stem = slugify(seat.campaign.name, allow_unicode=True) or "campaign"
    return download(file, f"{stem}-{timezone.now():%Y-%m-%d}{layout.SUFFIX}", "application/zip")


@require_http_methods(["GET", "HEAD", "POST"])
@only_for(can_run_campaigns, "This account cannot start campaigns.")
def restore(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            campaign = _restore_upload(request)
        except Refusal as problem:
            refusal = problem
        else:
            news = f"{campaign} is restored. Players scan its new join code and tap “That's me”."
            messages.success(request, news)
            return redirect("home")
    context = {"refusal": refusal, "upload": UPLOAD}
    return render(
        request, "exporting/page.html", context, status=refusal.status if refusal else 200
    )


def _restore_upload(request: HttpRequest) -> Campaign:
    if (upload := request.FILES.get("file")) is None or upload.file is None:
        raise Refusal("Choose the file that was exported.")
    if (upload.size or 0) > MOST_MB * 2**20:
        raise TooLarge(str(UPLOAD["too_large"]))
    return restoring.restore(Export(upload.file), user_of(request))
