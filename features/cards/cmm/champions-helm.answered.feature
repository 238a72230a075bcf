Feature: Champion's Helm

  @answered @model-labelled @proves:champions-helm
  Scenario: Alice cannot use equip of Champion's Helm because of cost
    Given Alice controls "Air Elemental", "Champion's Helm"
    Then "Champion's Helm" has equip
    And Alice cannot use equip of "Champion's Helm" because of cost

  @answered @model-labelled @proves:champions-helm
  Scenario: Grizzly Bears does not have hexproof
    Given Alice controls "Grizzly Bears", "Champion's Helm"
    And "Champion's Helm" is attached to "Grizzly Bears"
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have hexproof

  @answered @model-labelled @proves:champions-helm
  Scenario: Alice can use equip of Champion's Helm
    Given Alice controls "Grizzly Bears", "Champion's Helm", "Forest"
    Then Alice can use equip of "Champion's Helm"
