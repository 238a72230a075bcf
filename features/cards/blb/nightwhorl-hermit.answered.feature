Feature: Nightwhorl Hermit

  @answered @model-labelled @proves:nightwhorl-hermit
  Scenario: Nightwhorl Hermit has vigilance
    Given Alice controls "Nightwhorl Hermit"
    And Alice has 2 "Obsianus Golem", "Ancient Brontodon", "Dryad Arbor", "Savannah Lions", "Taiga" in graveyard
    And Bob has 3 "Grizzly Bears", 2 "Savannah Lions", 2 "Craw Wurm" in graveyard
    Then "Nightwhorl Hermit" is 1/4
    And "Nightwhorl Hermit" has vigilance

  @answered @model-labelled @proves:nightwhorl-hermit
  Scenario: After Alice casts Nightwhorl Hermit, Nightwhorl Hermit is 2/4
    Given Alice controls 3 "Island"
    And Alice has "Nightwhorl Hermit" in hand
    And Alice has "Craw Wurm", "Obsianus Golem", "Darksteel Citadel", "Grizzly Bears", "Pearled Unicorn", "Hill Giant", "Reach Through Mists" in graveyard
    When Alice casts "Nightwhorl Hermit"
    And the stack resolves
    Then "Nightwhorl Hermit" is 2/4

  @answered @model-labelled @proves:nightwhorl-hermit
  Scenario: After Alice attacks with Hill Giant, Nightwhorl Hermit, Bob cannot block Nightwhorl Hermit with Savannah Lions
    Given Alice controls "Nightwhorl Hermit", "Hill Giant"
    And Alice has "Ancient Brontodon", 3 "Craw Wurm", "Hill Giant", "Nyxborn Courser", "Wall of Stone" in graveyard
    And Bob controls "Savannah Lions"
    When Alice attacks with "Hill Giant", "Nightwhorl Hermit"
    Then Bob cannot block "Nightwhorl Hermit" with "Savannah Lions"
