Feature: Partner with

  Background:
    Given Alice has "Blaring Captain" in hand
    And Alice controls 4 "Swamp"
    And Bob has "Blaring Recruiter" on top of his library

  # CR 702.124j
  Scenario: The target player may fetch the named card
    Given Alice controls 3 "Swamp"
    When Alice casts "Blaring Captain"
    And the stack resolves
    And Alice answers "target" with Bob
    And Bob answers "may" with yes
    And Bob answers "search" with "Blaring Recruiter"
    Then Bob has "Blaring Recruiter" in hand

  Scenario: The target player may decline
    Given Alice controls 3 "Swamp"
    When Alice casts "Blaring Captain"
    And the stack resolves
    And Alice answers "target" with Bob
    And Bob answers "may" with no
    Then Bob has 0 cards in hand
