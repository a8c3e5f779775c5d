from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.core.models import Seat
from campaign.core.seating import require_gm, seated
from campaign.core.signed_in import user_of
from campaign.deleting import deletions
from campaign.deleting.models import KEPT_FOR


@require_safe
@seated
def confirm(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat)
    context = {"campaign": seat.campaign, "days": KEPT_FOR.days}
    return render(request, "deleting/confirm.html", context)


@require_POST
@seated
def delete(request: HttpRequest, seat: Seat) -> HttpResponse:
    deletions.delete(seat)
    news = f"{seat.campaign} is deleted. You can bring it back for {KEPT_FOR.days} days."
    messages.success(request, news)
    return redirect("home")


@require_POST
@login_required
def bring_back(request: HttpRequest, deleted_id: UUID) -> HttpResponse:
    gm = deletions.bring_back(user_of(request), deleted_id)
    messages.success(request, f"{gm.campaign} is back, with its seats and links as they were.")
    return redirect("home")
