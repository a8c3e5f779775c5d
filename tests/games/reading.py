"""What a chair's browser is shown. Each fails on a refusal, so that no test compares two."""


def page(chair, path=""):
    response = chair.browser().get(f"/c/{chair.campaign}/{path}")
    assert response.status_code == 200, response.text
    return response.text


def preview(chair, action, /, **params):
    path = f"/c/{chair.campaign}/preview/{action}"
    response = chair.browser().post(path, params, "application/json")
    assert response.status_code == 200, response.text
    return " ".join(response.text.split())
