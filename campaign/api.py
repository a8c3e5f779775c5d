"""The JSON API under /api/v1, put together from each app's routes."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from campaign.characters.api import router as characters
from campaign.core.api import NO_TOKEN, Bearer
from campaign.core.api import router as core
from campaign.core.middleware import NO_ROUTE
from campaign.core.problems import refusal_for
from campaign.core.refusals import Missing, Refusal
from campaign.forecasts.api import router as forecasts
from campaign.journal.api import router as journal
from campaign.travel.api import router as travel

api = NinjaAPI(title="Tallybook", version="1", auth=Bearer(), docs_url=None)
api.add_router("", core)
api.add_router("", characters)
api.add_router("", forecasts)
api.add_router("", journal)
api.add_router("", travel)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return JsonResponse(refusal.as_json(), status=refusal.status, headers=refusal.headers)


@api.exception_handler(ValidationError)
def misread(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    # The location starts with where in the request it was, and then the view's argument for a body.
    return refused(request, refusal_for(first, first["loc"][2 if "body" in first["loc"] else 1 :]))


@api.exception_handler(AuthenticationError)
def unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    return JsonResponse({"error": NO_TOKEN}, status=401, headers={"WWW-Authenticate": "Bearer"})


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return JsonResponse({"error": f"{error}."}, status=error.status_code)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return refused(request, Missing(NO_ROUTE))
