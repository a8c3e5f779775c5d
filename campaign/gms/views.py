"""What a GM does about their own account."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.core import accounts, throttles
from campaign.core.models import Token
from campaign.core.refusals import Forbidden
from campaign.core.signed_in import user_of
from campaign.gms import invitations


@require_http_methods(["GET", "HEAD", "POST"])
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    """Only sending the form spends the link, since chat programs open links to preview them."""
    if (invitation := invitations.find(secret)) is None:
        throttles.LINKS.missed(request, secret)
        raise Forbidden(invitations.SPENT)
    form = invitations.NewGmForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "gms/welcome.html", {"form": form})
    login(request, user := invitations.accept(invitation, form))
    messages.success(request, f"Welcome. From now on, sign in here as “{user}”.")
    return redirect("home")


class ResetPassword(PasswordResetConfirmView):
    """Where the owner's link leads. A new password signs out every other device."""

    template_name = "gms/reset.html"
    post_reset_login = True
    success_url = reverse_lazy("home")

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if not self.validlink:
            throttles.LINKS.missed(self.request, self.request.path)
            raise Forbidden("That link has been used, or has lapsed. Ask the owner for a new one.")
        return super().render_to_response(context, **options)

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, f"The password is set. Sign in anywhere as “{self.user}”.")
        return super().form_valid(form)


def _api_tokens(request: HttpRequest) -> QuerySet[Token]:
    return Token.objects.filter(user=user_of(request), purpose=Token.Purpose.API)


def _account_page(request: HttpRequest, new_token: str = "") -> HttpResponse:
    context = {"tokens": _api_tokens(request).count(), "new_token": new_token}
    return render(request, "gms/account.html", context)


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _account_page(request)


@require_POST
@login_required
def new_token(request: HttpRequest) -> HttpResponse:
    return _account_page(request, accounts.new_api_token(user_of(request)))


@require_POST
@login_required
def revoke_tokens(request: HttpRequest) -> HttpResponse:
    _api_tokens(request).delete()
    messages.success(request, "Your API tokens no longer work.")
    return redirect("account")
