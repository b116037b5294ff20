"""Every operation of the OpenAPI description, fuzzed by schemathesis against a real server."""

import os
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from omino.server.api import create_api
from tests.server.fuzzing import Scene, spoilt
from tests.support.server import PATIENCE_SECONDS

ROUNDS = int(os.getenv("FUZZ_ROUNDS", "12"))
SEED = int(os.getenv("FUZZ_SEED", "1"))
#: They search or draw for up to some seconds, so they get a tenth of the rounds.
SLOW = ("take_hint", "hint_line", "review_line", "deal_fairly", "make_kit")
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
SCHEMA = schemathesis.openapi.from_dict(create_api().openapi())
OPERATIONS = {
    operation.definition.raw["operationId"]: operation
    for operation in (result.ok() for result in SCHEMA.get_all_operations())
}


@pytest.fixture
def send(site, toy, caplog):
    with requests.Session() as session:
        session.trust_env = False

        def send(case, token, *more_checks):
            case.headers.pop("Authorization", None)
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            answer = case.call(site.url, session, headers, timeout=PATIENCE_SECONDS)
            case.validate_response(answer, checks=[*CHECKS, *more_checks])
            return answer

        yield send
    assert not [record for record in caplog.get_records("call") if record.levelname != "DEBUG"]


def rounds(name):
    if OPERATIONS[name].path.startswith("/api/clubs"):  # Each round founds a club.
        return max(1, ROUNDS // 4)
    return max(1, ROUNDS // 10) if name in SLOW else ROUNDS


def case_of(operation, path, body):
    path = {key: value for key, value in path.items() if f"{{{key}}}" in operation.path}
    if body is None:
        return operation.Case(path_parameters=path)
    kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
    return operation.Case(path_parameters=path, body=body, media_type=kind)


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_real_request_succeeds_and_a_spoilt_one_is_answered_as_described(site, send, name):
    operation, rng = OPERATIONS[name], Random(f"{SEED} {name}")
    path, token, body = Scene(site, rng).request(operation)
    answer = send(case_of(operation, path, body), token)
    assert answer.status_code in (200, 201, 204), answer.text
    for _ in range(rounds(name)):
        scene = Scene(site, rng)
        path, token, body = scene.request(operation)
        if rng.random() < 0.2:
            token = rng.choice([None, "wrong", *scene.tokens])
        send(case_of(operation, path, body and spoilt(body, rng)), token)


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_generated_request_is_answered_as_described(site, send, name):
    operation, rng = OPERATIONS[name], Random(f"{SEED} {name}")
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @seed(SEED)
    @settings(
        max_examples=rounds(name), phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def check(case):
        path, token, body = Scene(site, rng).request(operation)
        for key in case.path_parameters or ():
            if rng.random() < 0.8:
                case.path_parameters[key] = path[key]
        if isinstance(body, dict) and isinstance(case.body, dict):
            case.body = case.body | {key: body[key] for key in body if rng.random() < 0.6}
        send(case, token)

    check()
