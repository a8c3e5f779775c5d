"""The first page, and a GM's account."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_GET, require_POST, require_safe

from campaign.core import accounts, campaigns, throttles
from campaign.core.games import GAMES, USUAL_SYSTEM
from campaign.core.models import Seat
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.signed_in import user_of
from campaign.deleting.deletions import recoverable_by
from campaign.exporting.views import UPLOAD

sign_in = throttles.signing_in(LoginView.as_view(template_name="screens/sign_in.html"))


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


def _home(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    mine = Q(id__in=request.session.get("seats", {}).values())
    if request.user.is_authenticated:
        mine |= Q(user=request.user)
    seats = Seat.objects.filter(mine, revoked=False).select_related("campaign").reverse()
    context = {
        "seats": [(seat, seat.campaign.game) for seat in seats],
        "games": list(GAMES.values()),
        "chosen": request.POST.get("system", USUAL_SYSTEM),
        "refusal": refusal,
        "deletions": recoverable_by(request.user) if request.user.is_authenticated else [],
        "upload": UPLOAD,
        "is_owner": accounts.is_owner(request.user),
    }
    return render(request, "screens/home.html", context, status=refusal.status if refusal else 200)


@require_POST
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    typed = {name: request.POST.get(name) for name in campaigns.NewCampaign.model_fields}
    try:
        new = campaigns.NewCampaign.read({name: text for name, text in typed.items() if text})
        return redirect(campaigns.start(user_of(request), new).campaign)
    except Refusal as refusal:
        return _home(request, refusal)


@require_POST
@login_required
def sample_campaign(request: HttpRequest) -> HttpResponse:
    return redirect(campaigns.start_sample(user_of(request), request.POST.get("system", "")))


@require_GET
def enter(request: HttpRequest, secret: str) -> HttpResponse:
    if user := accounts.use_sign_in(secret):
        login(request, user)
    elif not request.user.is_authenticated:
        throttles.LINKS.missed(request, secret)
        raise Forbidden(
            "That sign-in link has been used, or is over a week old. "
            "Run “tallybook link” on the server for a new one, or sign in with a password."
        )
    onward = request.GET.get("next", "")
    is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, allowed_hosts=None)
    return redirect(onward if is_ours else "home")


@login_required
@throttles.changing_a_password
def set_password(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    kind = PasswordChangeForm if user.has_usable_password() else SetPasswordForm
    form = kind(user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, f"The password is set. Sign in anywhere as “{user}”.")
        return redirect("home")
    return render(request, "screens/password.html", {"form": form})
