Feature: Dewdrop Cure

  @answered @model-labelled @proves:dewdrop-cure
  Scenario: After Alice casts Dewdrop Cure targeting Alice's Memnite in graveyard, Walking Corpse in graveyard then nothing, Alice controls 1 Memnite
    Given Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has 2 "Memnite", "Walking Corpse", "Scathe Zombies", "Holy Strength" in graveyard
    And Bob has "Memnite" in graveyard
    Then Alice can cast "Dewdrop Cure" targeting Alice's "Memnite" in graveyard, "Walking Corpse" in graveyard then nothing
    And Alice cannot cast "Dewdrop Cure" targeting "Scathe Zombies" in graveyard
    And Alice cannot cast "Dewdrop Cure" targeting Alice's "Memnite" in graveyard, "Walking Corpse" in graveyard then Alice's "Memnite" in graveyard
    And Alice can cast "Dewdrop Cure" using gift
    And Alice cannot cast "Dewdrop Cure" targeting "Holy Strength" in graveyard
    And Alice cannot cast "Dewdrop Cure" targeting Bob's "Memnite" in graveyard
    When Alice casts "Dewdrop Cure" targeting Alice's "Memnite" in graveyard, "Walking Corpse" in graveyard then nothing
    And the stack resolves
    Then Alice controls 1 "Memnite"

  @answered @model-labelled @proves:dewdrop-cure
  Scenario: After Alice casts Dewdrop Cure using gift targeting nothing then Memnite in graveyard, Memnite in graveyard, Grizzly Bears in graveyard, Alice has 0 cards in hand
    Given Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has 2 "Memnite", "Ornithopter", "Nyxborn Courser", "Grizzly Bears" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    Then Alice cannot cast "Dewdrop Cure" using gift targeting nothing then "Nyxborn Courser" in graveyard
    And Alice can cast "Dewdrop Cure" using gift targeting nothing then "Memnite" in graveyard
    And Alice cannot cast "Dewdrop Cure" using gift targeting nothing then "Merfolk of the Pearl Trident" in graveyard
    And Alice cannot cast "Dewdrop Cure" using gift targeting nothing then "Memnite" in graveyard, "Memnite" in graveyard, "Ornithopter" in graveyard, "Grizzly Bears" in graveyard
    When Alice casts "Dewdrop Cure" using gift targeting nothing then "Memnite" in graveyard, "Memnite" in graveyard, "Grizzly Bears" in graveyard
    And the stack resolves
    Then Bob has 1 cards in hand
    And Alice controls 2 "Memnite"
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:dewdrop-cure
  Scenario: Alice cannot cast Dewdrop Cure using gift targeting nothing then Sky Skiff in graveyard
    Given Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has "Ornithopter", "Sky Skiff", "Savannah Lions", "Grizzly Bears" in graveyard
    Then Alice cannot cast "Dewdrop Cure" using gift targeting nothing then "Sky Skiff" in graveyard

  @answered @model-labelled @proves:dewdrop-cure
  Scenario: After Alice casts Dewdrop Cure using gift targeting nothing then Memnite in graveyard, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has "Memnite" in graveyard
    When Alice casts "Dewdrop Cure" using gift targeting nothing then "Memnite" in graveyard
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Bob has 0 cards in hand

  @answered @model-labelled @proves:dewdrop-cure
  Scenario: Alice can cast Dewdrop Cure targeting Ornithopter in graveyard then nothing
    Given Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has "Savannah Lions", 2 "Ornithopter" in graveyard
    Then Alice can cast "Dewdrop Cure" targeting "Ornithopter" in graveyard then nothing
