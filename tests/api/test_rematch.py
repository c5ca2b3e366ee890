from dataclasses import replace

from tests.support.server_client import Guest, accepted, open_table, refusal, two_people


def finished(http, **rules):
    ada, bea = two_people(http, **rules)
    accepted(bea.post("resign"))
    return ada, bea


def answers(view):
    return [seat["accepts_rematch"] for seat in view["seats"]]


def test_nothing_is_dealt_until_everyone_accepts(http):
    ada, bea = finished(http)
    view = accepted(ada.post("offer"))
    assert view["offer"] == {"seat": 0, "rules": {"players": 2, "target": 11}, "clock": None}
    assert (answers(view), view["rematch"]) == ([True, None], None)
    assert accepted(ada.post("offer")) == view
    table_id = accepted(bea.post("offer"))["rematch"]
    assert accepted(bea.post("offer"))["rematch"] == table_id
    assert len(replace(ada, id=table_id).view()["hand"]) == 3


def test_other_terms_are_a_new_offer_that_needs_new_answers(http):
    ada, bea = finished(http)
    accepted(ada.post("offer"))
    view = accepted(bea.post("offer", rules={"target": 21, "napola": True}, clock=20))
    assert (view["offer"]["seat"], answers(view), view["rematch"]) == (1, [None, True], None)
    assert refusal(ada.post("offer", rules={"players": 4})) == (422, "bad_seats")
    view = replace(ada, id=accepted(ada.post("offer"))["rematch"]).view()
    assert (view["rules"], view["clock"]) == ({"players": 2, "target": 21, "napola": True}, 20)


def test_an_offer_can_be_declined_and_is_withdrawn_by_leaving(http):
    ada, bea = finished(http)
    accepted(ada.post("offer"))
    assert answers(accepted(bea.request("DELETE", "/offer"))) == [True, False]
    assert accepted(ada.post("leave"))["offer"] is None
    assert accepted(bea.post("offer"))["rematch"] is None


def test_the_others_can_go_on_and_whoever_did_not_accept_holds_no_seat(http):
    ada, bea = finished(http)
    later = replace(ada, id=accepted(ada.post("offer", start=True))["rematch"])
    view = later.view()
    assert (view["phase"], view["seats"][1]["kind"], view["tally"]) == ("waiting", "open", [1, 0])
    assert view["code"]
    assert refusal(bea.post("rematch")) == (401, "bad_token")
    assert later.invite(token=bea.token).view()["phase"] == "playing"


def test_an_offer_needs_a_finished_match_and_against_hops_nobody_elses_answer(http):
    ada = open_table(http, ["me", "easy"])
    assert refusal(ada.post("offer")) == (409, "match_unfinished")
    accepted(ada.post("resign"))
    assert accepted(ada.post("offer"))["rematch"]


def test_the_first_deal_moves_on_and_the_tally_counts_the_evening(http):
    people = two_people(http)
    dealers = [people[0].view()["dealer"]]
    for loser in (1, 1, 0):
        accepted(people[loser].post("resign"))
        people = [Guest(http, **accepted(person.post("rematch", rules={"target": 16}))) for person in people]
        dealers.append(people[0].view()["dealer"])
    assert dealers in ([0, 1, 0, 1], [1, 0, 1, 0])
    view = people[0].view()
    assert (view["tally"], view["rules"]["target"]) == ([2, 1], 16)
