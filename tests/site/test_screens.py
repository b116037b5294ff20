"""Tests of the served page, which pass unchanged with no server."""

# ruff: noqa: F401

from tests.browser.test_analysis import (
    test_a_link_that_cannot_be_opened_says_why_and_leads_elsewhere,
    test_a_stored_link_keeps_its_ending_and_its_guess,
    test_variations_are_tried_kept_shared_and_saved,
)
from tests.browser.test_even_match import (
    test_a_match_waits_until_it_ends_and_a_loss_brings_an_easier_one,
)
from tests.browser.test_hints import (
    test_a_hint_says_where_to_look_and_only_then_the_move_and_its_reason,
)
from tests.browser.test_kokagne import test_a_finger_plans_its_gifts_and_confirms_them_once
from tests.browser.test_lessons import (
    test_a_wrong_try_is_answered_and_a_lesson_can_be_shown_redone_or_skipped,
)
from tests.browser.test_print import test_a_saved_set_is_printed_in_the_language_chosen
from tests.browser.test_puzzles import test_a_wrong_try_says_why_and_a_hint_leads_to_the_move
from tests.browser.test_real_table import (
    enter,
    test_dominoes_are_typed_and_the_dealer_replaces_them_until_undone,
    test_two_rounds_of_kokagne_are_followed_by_touch,
)
from tests.browser.test_review import test_a_lost_game_is_reviewed_and_its_turning_point_tried_again
from tests.browser.test_tile_sets import (
    test_a_file_is_refused_by_its_line_or_saved_downloaded_and_deleted,
    test_a_set_is_painted_by_keyboard_outlasts_a_reload_and_is_played,
)
from tests.browser.test_your_games import (
    test_a_file_leads_to_its_review_or_to_analysis_or_names_its_fault,
)
