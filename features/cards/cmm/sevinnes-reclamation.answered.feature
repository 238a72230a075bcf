Feature: Sevinne's Reclamation

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: After Alice casts Sevinne's Reclamation targeting Grizzly Bears in graveyard, Alice controls 1 Grizzly Bears
    Given Alice controls 8 "Plains"
    And Alice has "Sevinne's Reclamation" in hand
    And Alice has "Craw Wurm", "Grizzly Bears", "Savannah Lions" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    Then Alice cannot cast "Sevinne's Reclamation" targeting "Craw Wurm" in graveyard
    And Alice can cast "Sevinne's Reclamation" targeting "Grizzly Bears" in graveyard
    And Alice cannot cast "Sevinne's Reclamation" targeting "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Sevinne's Reclamation" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice can cast "Sevinne's Reclamation" in graveyard using flashback
    And Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: After Alice casts Sevinne's Reclamation in graveyard using flashback targeting Merfolk of the Pearl Trident in graveyard, Alice controls 5 tapped lands
    Given Alice controls 5 "Plains"
    And Alice has "Sevinne's Reclamation", "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Sevinne's Reclamation" in graveyard using flashback targeting "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: After Alice casts Murder targeting Ornithopter, Alice cannot cast Sevinne's Reclamation
    Given Alice controls 4 "Plains", 2 "Swamp"
    And Alice has "Sevinne's Reclamation", "Murder" in hand
    And Alice has "Giant Spider" in graveyard
    And Bob controls "Ornithopter"
    When Alice casts "Murder" targeting "Ornithopter"
    And the stack resolves
    Then Alice cannot cast "Sevinne's Reclamation"

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: Alice can cast Sevinne's Reclamation
    Given Alice controls 3 "Plains"
    And Alice has "Sevinne's Reclamation" in hand
    And Alice has "Scathe Zombies" in graveyard
    Then Alice can cast "Sevinne's Reclamation"

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: After Alice casts Sevinne's Reclamation targeting Grizzly Bears in graveyard, Alice has priority
    Given Alice controls 3 "Plains"
    And Alice has "Sevinne's Reclamation" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Sevinne's Reclamation" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:sevinnes-reclamation
  Scenario: After Alice casts Sevinne's Reclamation and Alice casts Sevinne's Reclamation in graveyard using flashback, Alice has priority
    Given Alice controls 8 "Plains"
    And Alice has "Sevinne's Reclamation" in hand
    And Alice has "Wall of Stone", "Bonesplitter" in graveyard
    When Alice casts "Sevinne's Reclamation" targeting "Wall of Stone" in graveyard
    And the stack resolves
    And Alice casts "Sevinne's Reclamation" in graveyard using flashback targeting "Bonesplitter" in graveyard
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    Then Alice has priority
