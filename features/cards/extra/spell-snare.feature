Feature: Spell Snare

  @proves:spell-snare
  Scenario: It counters a spell with mana value 2
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls "Island", "Elvish Archers"
    And Bob has "Spell Snare" in hand
    When Alice casts "Grizzly Bears"
    Then Bob cannot cast "Spell Snare" targeting "Elvish Archers" on the battlefield because of target
    When Bob casts "Spell Snare" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @proves:spell-snare @cr:202.3e
  Scenario Outline: The X of a spell counts toward its mana value
    Given Alice controls 3 "Mountain"
    And Alice has "Disintegrate" in hand
    And Bob controls "Island"
    And Bob has "Spell Snare" in hand
    When Alice casts "Disintegrate" with X=<x> targeting Bob
    Then Bob <may> cast "Spell Snare" targeting "Disintegrate"

    Examples:
      | x | may    |
      | 0 | cannot |
      | 1 | can    |
      | 2 | cannot |
