Feature: Partner with

  Background:
    Given the card:
      """
      CARD Test Seeker
      COST G
      TYPE Legendary Creature — Elf
      PT 1/1
      PARTNER-WITH "Grizzly Bears"
      END
      """
    And Alice has "Test Seeker" in hand
    And Alice controls "Forest"
    And Bob has "Grizzly Bears" on top of his library

  # CR 702.124j
  Scenario: The target player may fetch the named card
    When Alice casts "Test Seeker"
    And the stack resolves
    And Alice answers "target" with Bob
    And Bob answers "may" with yes
    And Bob answers "search" with "Grizzly Bears"
    Then Bob has "Grizzly Bears" in hand

  Scenario: The target player may decline
    When Alice casts "Test Seeker"
    And the stack resolves
    And Alice answers "target" with Bob
    And Bob answers "may" with no
    Then Bob has 0 cards in hand
