import os

from campaign.assets import folder
from campaign.server import environment, public

DEBUG = os.environ.get("TALLYBOOK_DEBUG", "") not in ("", "0")
SECRET_KEY = environment.secret_key()
ALLOWED_HOSTS = public.allowed_hosts()
LAN_URL = environment.lan_url()
TRUSTED_PROXIES = public.proxies()

if site := public.Site.current():
    CSRF_TRUSTED_ORIGINS = [site.url]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = site.authority
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "campaign.server",
    "campaign.attempts",
    "campaign.core",
    "campaign.forecasts",
    "campaign.characters",
    "campaign.old_west",
    "campaign.illness",
    "campaign.horses",
    "campaign.notoriety",
    "campaign.attitude",
    "campaign.showdowns",
    "campaign.stakes",
    "campaign.law",
    "campaign.fights",
    "campaign.making",
    "campaign.wild_west_1873",
    "campaign.west_that_wasnt",
    "campaign.high_noon",
    "campaign.carson_city",
    "campaign.reference",
    "campaign.library",
    "campaign.importing",
    "campaign.money",
    "campaign.travel",
    "campaign.almanac",
    "campaign.journal",
    "campaign.exporting",
    "campaign.deleting",
    "campaign.screens",
    "campaign.gms",
    "rules",
    "campaign.core.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "campaign.core.middleware.CompressionMiddleware",
    "campaign.core.middleware.BrowserPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.server.outages.OutageMiddleware",
    "campaign.core.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "campaign.urls"
ASGI_APPLICATION = "campaign.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folder("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "campaign.core.templatetags.entries",
                "campaign.core.templatetags.fields",
                "campaign.core.templatetags.figures",
                "campaign.core.templatetags.live",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "core.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

# The cookie holds only ids. Whether a seat still stands is asked of the database every time.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_NAME = "tallybook"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

STATIC_URL = "/static/"
STATICFILES_DIRS = [folder("static")]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "campaign.core.statics.EditionStorage"},
}

DATA_UPLOAD_MAX_MEMORY_SIZE = 21 * 1024 * 1024  # A 20 MB file to import, in its form.

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": "campaign.server.logs.Redacting"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "loggers": {
        # Its warnings are of every 404 and every refusal.
        "django": {"handlers": ["stderr"], "level": "ERROR"},
        "campaign": {"handlers": ["stderr"], "level": "WARNING"},
        "psycopg.pool": {"level": "ERROR"},  # It would warn of every try while Postgres is away.
    },
}
