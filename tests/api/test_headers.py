import pytest

from tests.support.server_client import client_for


@pytest.mark.parametrize("path", ["/", "/nothing", "/healthz", "/api/tables/x", "/openapi.json"])
def test_every_answer_forbids_framing_sniffing_and_foreign_or_inline_code(http, path):
    headers = http.get(path).headers
    policy = dict(directive.split(maxsplit=1) for directive in headers["content-security-policy"].split(";"))
    assert policy["default-src"] == "'self'"
    for closed in ("object-src", "media-src", "frame-src", "frame-ancestors", "base-uri"):
        assert policy[closed] == "'none'"
    assert policy.pop("img-src") == policy.pop("connect-src") == "'self' blob:"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")
    assert not {"server", "access-control-allow-origin", "strict-transport-security"} & set(headers)


def test_no_view_is_cached(http):
    assert http.get("/api/tables/x").headers["cache-control"] == "no-store"


def test_tls_at_a_trusted_proxy_is_made_to_stick(public_server):
    with client_for(public_server, headers={"x-forwarded-proto": "https"}) as http:
        assert http.get("/healthz").headers["strict-transport-security"].startswith("max-age=")


def test_there_are_no_pages_that_load_from_a_cdn(http):
    assert http.get("/docs").status_code == http.get("/redoc").status_code == 404


def test_a_form_on_another_site_cannot_post(http):
    response = http.post("/api/reports", content='{"text": "Hello"}', headers={"content-type": "text/plain"})
    assert response.status_code == 422
