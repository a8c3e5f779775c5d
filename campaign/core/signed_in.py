"""For views that need an account, where most need only a seat."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase

from campaign.core.models import User
from campaign.core.refusals import Forbidden

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def user_of(request: HttpRequest) -> User:
    """Behind `login_required`, or in the admin."""
    return cast(User, request.user)


def only_for(may: Callable[[User], bool], refusal: str) -> Callable[[View], View]:
    """A stranger is asked to sign in. Any other account is told why not."""

    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            if not may(user_of(request)):
                raise Forbidden(refusal)
            return view(request, **arguments)

        return login_required(cast(View, guarded))

    return guard
