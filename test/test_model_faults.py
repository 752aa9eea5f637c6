"""Whatever a server does, the right plan runs, or the arm stays still and the cause is named."""

import json
import threading
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mock_server import HANG, completion, error, images_in, plan, text_of
from robomp2_core.errors import BadInput, Cancelled, Code, Unavailable
from robomp2_core.job import Job, Stage, Usage
from robomp2_core.ports import Instruction
from robomp2_core.settings import ModelSettings, Settings
from robomp2_core.view import View
from robomp2_models import endpoint
from robomp2_models.chat import Message, Request
from robomp2_models.client import ModelClient
from robomp2_models.reply import Reply

SAY = "the twinkly one belongs in the bowl"
GOOD = "pick_place(find('the star'), into(find('the bowl')))"
AS_JSON = json.dumps({"plan": GOOD})
KEY = "sk-test-0123456789abcdef"
HELLO = Request((Message("user", ("hello",)),), {"answer": {"type": "string"}})


@pytest.mark.parametrize(
    ("answer", "code", "cause"),
    [
        (completion("I would lift the star (gently)."), Code.NOT_UNDERSTOOD, "prose"),
        (completion(f"I can't see it, but try:\n```\n{GOOD}\n```"), Code.NOT_UNDERSTOOD, "refused"),
        (completion(f"It is not there. As an example:\n{AS_JSON}"), Code.NOT_UNDERSTOOD, "prose"),
        (completion(f"[THINK]\n{AS_JSON}\n[/THINK]refuse('never')"), Code.NOT_UNDERSTOOD, "never"),
        (completion(json.dumps({"plan": GOOD, "error": "blurry"})), Code.NOT_UNDERSTOOD, "blurry"),
        (completion("half a smile \ud83d"), Code.NOT_UNDERSTOOD, "prose"),
        (completion(None, tool_calls=[{}]), Code.UNAVAILABLE, "tool"),
        (error(500, "out of memory for image", {"Retry-After": "0"}), Code.UNAVAILABLE, "memory"),
        (error(429, "", {"Retry-After": "Fri, 1 Jan 2100 00:00:00 GMT"}), Code.UNAVAILABLE, "wait"),
        (error(307, "", {"Location": "/elsewhere"}), Code.UNAVAILABLE, "redirects to /elsewhere"),
        (completion(f"```\n{GOOD}\n```\nor\n```\nswap([])\n```"), Code.NOT_UNDERSTOOD, "prose"),
        (completion(""), Code.UNAVAILABLE, "empty"),
        (completion(None), Code.UNAVAILABLE, "empty"),
        (completion(f"<think>{AS_JSON}"), Code.UNAVAILABLE, "only reasoning"),
        (completion(GOOD, "length"), Code.UNAVAILABLE, "cut off"),
        (completion(AS_JSON[:-9]), Code.NOT_UNDERSTOOD, "cut off"),
        (completion(None, refusal="Not today."), Code.NOT_UNDERSTOOD, "refused: Not today"),
        (completion(AS_JSON, "content_filter"), Code.NOT_UNDERSTOOD, "content filter"),
        (plan(f"{GOOD}\nrefuse('it is too shiny')"), Code.NOT_UNDERSTOOD, "too shiny"),
        (plan("pass"), Code.NOT_UNDERSTOOD, "no skill"),
        (plan(f"{GOOD}\nimport os\nos.system('true')"), Code.NOT_UNDERSTOOD, "no plan that works"),
        ((200, "<html>Sign in</html>"), Code.UNAVAILABLE, "no chat completion"),
        ((200, {"choices": []}), Code.UNAVAILABLE, "no chat completion"),
        (error(401, f"Incorrect key {KEY[:12]}***"), Code.UNAVAILABLE, "key in OPENAI_API_KEY"),
        (error(404, "no such model"), Code.UNAVAILABLE, 'no model "mock"'),
        (error(429, "slow down", {"Retry-After": "500"}), Code.UNAVAILABLE, "wait 500 s"),
        (error(429, "pay up", code="insufficient_quota"), Code.UNAVAILABLE, "quota"),
        (
            error(400, f"bad header Bearer {KEY[:-3]}..."),
            Code.UNAVAILABLE,
            "bad header Bearer [key]",
        ),
        (error(503, "loading", {"Retry-After": "0"}), Code.UNAVAILABLE, "503"),
        (HANG, Code.UNAVAILABLE, "did not answer within 2 s"),
    ],
)
def test_a_model_that_fails_moves_nothing(cell, server, monkeypatch, answer, code, cause):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    table = cell(model=server.model(answer, timeout=2 if answer is HANG else 60))
    outcome = table.robot.execute(SAY)
    assert (outcome.code, outcome.motions, table.judge.moved()) == (code, 0, set())
    assert cause in outcome.message
    assert KEY[:12] not in repr(outcome)
    assert set(server.keys) == {f"Bearer {KEY}"}


@pytest.mark.parametrize(
    "content",
    [
        f"<think>Not {json.dumps({'plan': 'swap([])'})}, no.</think>\n{AS_JSON}",
        f"The opening tag was in the template.</think>{AS_JSON}",
        f"Here is the plan:\r\n```json\r\n{json.dumps({'plan': GOOD}, indent=2)}\r\n```\r\nEnjoy!",
        f"```python\n{GOOD}\n```",
        GOOD,
        f"\ufeff{AS_JSON}",
        f"Sure, no problem!\n```json\n{AS_JSON}\n```\nAnything else?",
        json.dumps({"plan": ["star = marked(7)", "pick_place(star, into(marked(2)))"]}),
        [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": AS_JSON}],
    ],
)
def test_a_plan_is_read_however_it_is_wrapped(cell, server, content):
    outcome = cell(model=server.model(completion(content))).robot.execute(SAY, dry_run=True)
    (move,) = outcome.steps(Stage.REHEARSED)
    assert move.text == "move the yellow star #7 into the green bowl #2"
    assert outcome.usage.calls == 1


def test_a_request_is_made_plainer_until_the_server_takes_it(cell, server):
    def fussy(body):
        for name in ("max_tokens", "temperature", "response_format"):
            if name in body:
                return error(400, f"Unsupported parameter: '{name}'", param=name)
        if body["messages"][0]["role"] == "system":
            return error(400, "System role not supported")
        if len(images_in(body)) > 1:
            return error(400, "At most 1 image(s) may be provided in one request.")
        return plan(GOOD.replace("the star", "{a}"))

    table = cell(model=server.model(fussy), planner="vlm")
    snapshot = table.robot.perceiver.observe(0)
    rows, columns = (snapshot.labels == 7).nonzero()
    crop = snapshot.view.color[
        rows.min() - 8 : rows.max() + 8, columns.min() - 8 : columns.max() + 8
    ]
    asked = Instruction("tuck {a} up in the bowl", {"a": View(crop)})
    assert table.robot.execute(asked, dry_run=True).status == "done"
    first, *_, last = server.requests
    assert (len(images_in(first)), len(images_in(last))) == (2, 1)
    assert "max_completion_tokens" in last and "You program" in text_of(last["messages"][0])
    server.requests.clear()
    assert table.robot.execute(asked).status == "done" and table.judge.inside("star", "bowl")
    assert len(server.requests) == 1  # what the server takes is remembered


def test_a_model_with_no_eyes_plans_from_the_graph_and_the_user_is_told(cell, server):
    def blind(body):
        return error(500, "image input is not supported") if images_in(body) else plan(GOOD)

    outcome = cell(model=server.model(blind)).robot.execute(SAY, dry_run=True)
    assert outcome.status == "done"
    assert "takes no images" in outcome.steps(Stage.NOTE)[-1].text


def test_a_refusal_in_prose_is_not_argued_with(cell, server):
    model = server.model(completion("I'm sorry, I can't help with that."), plan(GOOD))
    outcome = cell(model=model).robot.execute(SAY)
    assert (outcome.status, len(server.requests)) == ("refused", 1)


def test_a_rate_limit_is_waited_out(server):
    model = server.model(error(429, "slow down", {"Retry-After": "1"}), completion("hi"))
    started = time.monotonic()
    assert ModelClient(model).ask(HELLO, Job()).text == "hi"
    assert time.monotonic() - started >= 1 and len(server.requests) == 2


def test_a_cancel_drops_the_request_and_the_next_instruction_works(cell, server):
    table, job = cell(model=server.model(HANG, plan(GOOD))), Job()
    threading.Thread(target=lambda: server.asked.wait(60) and job.halt(Cancelled("no"))).start()
    outcome = table.robot.execute(SAY, job)
    assert (outcome.code, outcome.motions) == (Code.CANCELLED, 0)
    assert server.dropped.wait(10)
    assert table.robot.execute(SAY, dry_run=True).status == "done"


def test_a_server_that_is_down_is_named(server):
    model = server.model()
    server.close()
    with pytest.raises(Unavailable, match=r"connection to 127\.0\.0\.1"):
        ModelClient(model).ask(HELLO, Job())


def test_a_key_in_the_environment_is_not_consent(cell, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.model(plan(GOOD))
    outcome = cell().robot.execute(SAY)
    assert outcome.code == Code.NOT_UNDERSTOOD and not server.requests
    assert all(way in outcome.message for way in ("twinkly", "--naming", "teach", "--model"))


def test_a_proxy_never_sees_what_is_meant_for_this_machine(server, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:1")
    assert ModelClient(server.model(completion("hi"))).ask(HELLO, Job()).text == "hi"


def test_no_picture_goes_to_the_default_endpoint_for_a_model_that_it_lacks(server, monkeypatch):
    monkeypatch.setattr(endpoint, "OPENAI", server.url)  # which answers no GET
    with pytest.raises(Unavailable):
        ModelClient(ModelSettings(name="llava")).ask(HELLO, Job())
    assert not server.requests


def test_openais_key_is_not_lent_to_other_hosts(monkeypatch):
    assert endpoint.key_variable("https://api.openai.com/v1") == "OPENAI_API_KEY"
    assert endpoint.key_variable("https://models.example/v1") == "ROBOMP2_API_KEY"
    assert endpoint.key_variable("http://127.0.0.1.example/v1") == "ROBOMP2_API_KEY"
    monkeypatch.setenv("OPENAI_BASE_URL", "https://models.example/v1/")
    assert endpoint.key_variable("https://models.example/v1") == "OPENAI_API_KEY"


@pytest.mark.parametrize("url", [f"http://me:{KEY}@localhost/v1", f"http://localhost/v1?key={KEY}"])
def test_a_key_in_a_url_is_refused_unrepeated(url):
    with pytest.raises(BadInput, match="ROBOMP2_API_KEY") as caught:
        Settings().overridden(model={"name": "m", "base_url": url})
    assert KEY not in str(caught.value)


def test_a_recording_answers_only_the_same_request(server, tmp_path):
    seen = Request((Message("user", (np.zeros((4, 4, 3), np.uint8), "what?")),), {})
    other = Request((Message("user", (np.ones((4, 4, 3), np.uint8), "what?")),), {})
    model = server.model(completion("dark"), completion("li", "length"), record=tmp_path)
    recorded = ModelClient(model).ask(seen, Job())
    with pytest.raises(Unavailable, match="cut off"):
        ModelClient(model).ask(other, Job())
    replaying = ModelClient(ModelSettings(replay=tmp_path))
    assert replaying.ask(seen, Job()) == recorded
    with pytest.raises(Unavailable, match="no reply to this request"):
        replaying.ask(other, Job())
    assert len(server.requests) == 2


_SCRAPS = st.sampled_from(
    ["```", "```json\n", "<think>", "</think>", '{"plan":', "}", "[", "\n", '"']
)


@given(st.lists(_SCRAPS | st.text(max_size=5), max_size=12).map("".join))
def test_reasoning_never_changes_the_answer(thoughts):
    reply = Reply(f"<think>{thoughts}</think>{AS_JSON}", Usage())
    assert reply.field("plan") == GOOD and not reply.is_hedged("plan")
    assert "<think>" not in Reply(thoughts, Usage()).answer
