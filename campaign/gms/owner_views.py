"""The owner's page of who may run games here."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.views.decorators.http import require_POST, require_safe

from campaign.core import access
from campaign.core.admin.roles import role_of
from campaign.core.models import User
from campaign.core.params import Form, Name
from campaign.core.refusals import Missing, Refusal
from campaign.core.signed_in import only_for
from campaign.gms import invitations
from campaign.gms.models import Invitation
from campaign.screens import links

owners_only = only_for(
    lambda user: user.is_superuser, "Only this server's owner can see to its accounts."
)


class Invitee(Form):
    name: Name


def _page(request: HttpRequest, refusal: Refusal | None = None, **shown: object) -> HttpResponse:
    users = User.objects.prefetch_related("groups").order_by("-is_active", "id")
    context = {
        "accounts": [(user, role_of(user)) for user in users],
        "invitations": invitations.waiting(),
        "refusal": refusal,
        **shown,
    }
    return render(request, "gms/gms.html", context, status=refusal.status if refusal else 200)


def _link(request: HttpRequest, path: str) -> dict[str, object]:
    link = links.for_phones(request, path)
    return {"link": link, "is_local": links.is_local(link)}


def _account(user_id: int) -> User:
    if user := User.objects.filter(id=user_id).first():
        return user
    raise Missing("There is no such account.")


@require_safe
@owners_only
def gms(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
@owners_only
def invite(request: HttpRequest) -> HttpResponse:
    try:
        name = Invitee.read({"name": request.POST.get("name", "")}).name
        return _page(request, None, invited=name, **_link(request, invitations.invite(name)))
    except Refusal as refusal:
        return _page(request, refusal)


@require_POST
@owners_only
def withdraw(request: HttpRequest, invitation_id: UUID) -> HttpResponse:
    if not Invitation.objects.filter(id=invitation_id).delete()[0]:
        raise Missing("That invitation has already been used or withdrawn.")
    messages.success(request, "The invitation is withdrawn. Its link no longer works.")
    return redirect("gms")


@require_POST
@owners_only
def remove_access(request: HttpRequest, user_id: int) -> HttpResponse:
    if (user := _account(user_id)) == request.user:
        raise Refusal("You cannot remove your own access.")
    if user.is_active:
        access.shut_out(user)
    messages.success(request, f"{user} is shut out. Their campaigns are kept.")
    return redirect("gms")


@require_POST
@owners_only
def restore_access(request: HttpRequest, user_id: int) -> HttpResponse:
    access.let_back_in(user := _account(user_id))
    messages.success(request, f"{user} can sign in again.")
    return redirect("gms")


@require_POST
@owners_only
def password_link(request: HttpRequest, user_id: int) -> HttpResponse:
    if not (user := _account(user_id)).is_active:
        raise Refusal(f"{user} is shut out. Let them back in first.")
    who = urlsafe_base64_encode(str(user.id).encode())
    path = reverse("reset-password", args=[who, default_token_generator.make_token(user)])
    return _page(request, None, forgetful=user, **_link(request, path))
